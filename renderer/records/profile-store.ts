/** Loads and saves the profile. Whatever goes wrong, play goes on and nothing stored is destroyed. */
import { signal, type ReadonlySignal } from '@preact/signals';
import { FileError } from '../formats/file-error';
import { formatProfile, newProfile, parseProfile, type Profile } from './profile';
import type { ProfileStorage } from '../platform/platform';

export type ProfileTrouble = 'restored' | 'reset' | 'newer' | 'unreadable' | 'unsaved';

export interface ProfileStore {
  profile: ReadonlySignal<Profile>;
  /** Changes a copy, and saves it. */
  update(change: (draft: Profile) => void): void;
}

type Report = (trouble: ProfileTrouble) => void;

export async function openProfile(storage: ProfileStorage, report: Report): Promise<ProfileStore> {
  const loaded = await load(storage).catch((): Loaded => ({ trouble: 'unreadable' }));
  if (loaded.trouble) report(loaded.trouble);
  const profile = signal(loaded.profile ?? newProfile());
  // What could not be understood is not ours to write over.
  let mayWrite = loaded.trouble !== 'newer' && loaded.trouble !== 'unreadable';
  let isSaved = true;

  function save(): void {
    if (!mayWrite) return;
    storage.write(formatProfile(profile.value)).then(
      () => (isSaved = true),
      () => {
        if (isSaved) report('unsaved');
        isSaved = false;
      },
    );
  }

  storage.onChangedElsewhere((text) => {
    const theirs = tryToParse(text);
    if (typeof theirs === 'object') profile.value = theirs;
    if (theirs === 'newer' && mayWrite) report('newer');
    if (theirs === 'newer') mayWrite = false;
  });
  if (loaded.trouble === 'restored') save();

  return {
    profile,
    update(change) {
      const draft = structuredClone(profile.peek());
      change(draft);
      if (isSaved && JSON.stringify(draft) === JSON.stringify(profile.peek())) return;
      profile.value = draft;
      save();
    },
  };
}

interface Loaded {
  profile?: Profile;
  trouble?: ProfileTrouble;
}

async function load(storage: ProfileStorage): Promise<Loaded> {
  const stored = await storage.read();
  let wasDamaged = false;
  for (const copy of ['current', 'previous'] as const) {
    const text = stored[copy];
    if (text === null) continue;
    const profile = tryToParse(text);
    if (profile === 'newer') return { trouble: 'newer' };
    if (profile !== 'damaged')
      return copy === 'current' ? { profile } : { profile, trouble: 'restored' };
    await storage.setAside(copy);
    wasDamaged = true;
  }
  return wasDamaged ? { trouble: 'reset' } : {};
}

function tryToParse(text: string): Profile | 'newer' | 'damaged' {
  try {
    return parseProfile(text);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return error.problem.key === 'problem.newerVersion' ? 'newer' : 'damaged';
  }
}
