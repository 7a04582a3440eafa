import { randomUUID } from 'node:crypto';
import { realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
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
  // Through a link to the file that it names, which is the one that its owner means.
  const target = await realpath(path).catch(() => path);
  const existing = await stat(target).catch(() => null);
  if (existing && !existing.isFile())
    throw new Failure(aboutFile(path, 'The file cannot be written: it is not a plain file'));
  const draft = join(dirname(target), `.${randomUUID()}.tmp`);
  try {
    await writeFile(draft, bytes, { flush: true });
    await rename(draft, target);
  } catch (error) {
    // Whatever stopped the writing may stop this too, and is the cause worth telling.
    await Promise.allSettled([rm(draft)]);
    throw new Failure(aboutFile(path, `The file cannot be written: ${systemCause(error)}`));
  }
}
