import { randomBytes } from 'node:crypto';
import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';

/** A file that is written a piece at a time. Until it is finished, its path holds what it did before. */
export interface GrowingFile {
  add(bytes: Uint8Array): void;
  /** If it is not whole, nothing is left of it. */
  end(isWhole: boolean): void;
}

export function growingFile(path: string): GrowingFile {
  const temporary = `${path}.${randomBytes(4).toString('hex')}.part`;
  const descriptor = openSync(temporary, 'wx');
  return {
    // Unlike `writeSync`, it does not stop short when the disk is full.
    add: (bytes) => writeFileSync(descriptor, bytes),
    end(isWhole) {
      try {
        try {
          if (isWhole) fsyncSync(descriptor);
        } finally {
          closeSync(descriptor);
        }
        if (isWhole) renameSync(temporary, path);
      } finally {
        rmSync(temporary, { force: true });
      }
    },
  };
}
