import { readFileSync, writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';

/** After a crash or a full disk, the file holds either all of `contents` or what it held before. */
export function replaceFile(path: string, contents: string | Uint8Array): void {
  writeFileAtomic.sync(path, Buffer.from(contents), {
    // The library overlooks a write that a full disk cuts short, and would rename the stump into
    // place. `writeFileSync` does not, so it claims the space first.
    tmpfileCreated: (temporary) => writeFileSync(temporary, contents),
  });
}

/** `null` only for a file that is not there. One that cannot be read is an error. */
export function readIfPresent(path: string): Buffer | null {
  try {
    return readFileSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
    throw error;
  }
}
