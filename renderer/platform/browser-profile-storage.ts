import type { ProfileStorage } from './platform';

const KEYS = { current: 'hallowmaze.profile', previous: 'hallowmaze.profile.previous' };
const damagedKey = (number: number) => `hallowmaze.profile.damaged-${number}`;

/**
 * The profile in localStorage. Nothing here awaits, so a write is done by the time the call
 * returns, even in a closing page; `async` only turns blocked or full storage into a rejection.
 */
export function browserProfileStorage(): ProfileStorage {
  return {
    async read() {
      return {
        current: localStorage.getItem(KEYS.current),
        previous: localStorage.getItem(KEYS.previous),
      };
    },

    async write(text) {
      const replaced = localStorage.getItem(KEYS.current);
      if (replaced !== null) localStorage.setItem(KEYS.previous, replaced);
      localStorage.setItem(KEYS.current, text);
    },

    async setAside(copy) {
      const damaged = localStorage.getItem(KEYS[copy]);
      if (damaged === null) return;
      let number = 1;
      while (localStorage.getItem(damagedKey(number)) !== null) number++;
      localStorage.setItem(damagedKey(number), damaged);
      localStorage.removeItem(KEYS[copy]);
    },

    onChangedElsewhere(listener) {
      addEventListener('storage', ({ key, newValue }) => {
        if (key === KEYS.current && newValue !== null) listener(newValue);
      });
    },
  };
}
