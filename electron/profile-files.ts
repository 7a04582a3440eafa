// Everything here is synchronous, on purpose: calls cannot overtake each other, and the app cannot
// exit between the start of a write and its end.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { StoredProfile } from '../renderer/platform/platform';

const FILES = { current: 'profile.json', previous: 'profile.previous.json' };

export function readProfile(folder: string): StoredProfile {
  return {
    current: readIfPresent(join(folder, FILES.current)),
    previous: readIfPresent(join(folder, FILES.previous)),
  };
}

/** The old profile is copied, not moved, so that there is never a moment with no current one. */
export function writeProfile(folder: string, text: string): void {
  mkdirSync(folder, { recursive: true });
  const replaced = readIfPresent(join(folder, FILES.current));
  if (replaced !== null) replaceFile(join(folder, FILES.previous), replaced);
  replaceFile(join(folder, FILES.current), text);
}

export function setProfileAside(folder: string, copy: keyof StoredProfile): void {
  const damaged = join(folder, FILES[copy]);
  if (!existsSync(damaged)) return;
  const keptAs = (number: number) => join(folder, `profile.damaged-${number}.json`);
  let number = 1;
  while (existsSync(keptAs(number))) number++;
  renameSync(damaged, keptAs(number));
}

function replaceFile(path: string, text: string): void {
  writeFileAtomic.sync(path, text, {
    // The library overlooks a write that a full disk cuts short, and would rename the stump into
    // place. `writeFileSync` does not, so it claims the space first.
    tmpfileCreated: (temporary) => writeFileSync(temporary, text),
  });
}

function readIfPresent(path: string): string | null {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
    throw error;
  }
}
