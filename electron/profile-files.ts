// Everything here is synchronous, on purpose: calls cannot overtake each other, and the app cannot
// exit between the start of a write and its end.
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { StoredProfile } from '../renderer/platform/platform';
import { readIfPresent, replaceFile } from './whole-files';

const FILES = { current: 'profile.json', previous: 'profile.previous.json' };

export function readProfile(folder: string): StoredProfile {
  return {
    current: readIfPresent(join(folder, FILES.current))?.toString() ?? null,
    previous: readIfPresent(join(folder, FILES.previous))?.toString() ?? null,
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
