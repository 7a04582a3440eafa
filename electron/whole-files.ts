import {
  accessSync,
  constants,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { writeFileSync as writeAtomically } from 'atomically';

/** How `atomically` ends a temporary file's name, and how the first release did. */
const TEMPORARY = /\.(tmp-[\da-f]{16}|\d+)$/;

/**
 * After a crash or a full disk, the file holds either all of `contents` or what it held before.
 * The library keeps trying for a second while something else, such as a virus scanner, holds it.
 */
export function replaceFile(path: string, contents: string | Uint8Array): void {
  // The library would spend that second on a read-only folder, and make a missing one, such as
  // that of an unplugged drive.
  accessSync(dirname(path), constants.W_OK);
  writeAtomically(path, contents, {
    // The library overlooks a write that a full disk cuts short, and would rename the stump into
    // place. `writeFileSync` does not, so it claims the space first.
    tmpCreated: (temporary) => writeFileSync(temporary, contents),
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

export function filesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}

/** Removes what killed writes left behind, of the files whose names begin with `prefix`. */
export function sweepTemporaryFiles(folder: string, prefix = ''): void {
  try {
    for (const file of filesIn(folder))
      if (file.startsWith(prefix) && TEMPORARY.test(file)) rmSync(join(folder, file));
  } catch {
    // They do no harm, and the next start tries again.
  }
}
