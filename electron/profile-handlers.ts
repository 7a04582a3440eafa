import type { StoredProfile } from '../renderer/platform/platform';
import { readProfile, setProfileAside, writeProfile } from './profile-files';

/** Far above any real profile; it only keeps a faulty page from filling the disk. */
export const MAX_PROFILE_CHARACTERS = 16_000_000;

/** `ProfileStorage` as the main process sees it: arguments come from the page, so are `unknown`. */
export interface ProfileHandlers {
  read(): StoredProfile;
  write(text: unknown): void;
  setAside(copy: unknown): void;
}

export function profileHandlers(folder: string): ProfileHandlers {
  return {
    read: () => readProfile(folder),

    write(text) {
      if (typeof text !== 'string' || text.length > MAX_PROFILE_CHARACTERS) {
        throw new TypeError(`A profile is text of at most ${MAX_PROFILE_CHARACTERS} characters.`);
      }
      writeProfile(folder, text);
    },

    setAside(copy) {
      if (copy !== 'current' && copy !== 'previous') {
        throw new TypeError('A copy of the profile is "current" or "previous".');
      }
      setProfileAside(folder, copy);
    },
  };
}
