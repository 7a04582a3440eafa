import { randomUUID } from 'node:crypto';
import { rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Failure, systemCause } from './failure';
import { aboutFile } from './output';

/** By identity, as links and letter case give one file many names. */
export async function isSameFile(...paths: [string, string]): Promise<boolean> {
  const [a, b] = await Promise.all(
    paths.map((path) => stat(path, { bigint: true }).catch(() => null)),
  );
  return Boolean(a && b && a.dev === b.dev && a.ino === b.ino);
}

/** Renaming is atomic, so the file is either as it was or whole. */
export async function replaceFile(path: string, bytes: Uint8Array): Promise<void> {
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    await writeFile(draft, bytes, { flush: true });
    await rename(draft, path);
  } catch (error) {
    // Whatever stopped the writing may stop this too, and is the cause worth telling.
    await Promise.allSettled([rm(draft)]);
    throw new Failure(aboutFile(path, `The file cannot be written: ${systemCause(error)}`));
  }
}
