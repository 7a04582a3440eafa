import { strFromU8, strToU8 } from 'fflate';
import { createStore, del, get, set } from 'idb-keyval';
import { whenPageCloses } from './page-closing';
import type { Shelf } from './platform';
import { checkedShelfName } from './shelf-name';

const IN_TRANSIT = 'hallowmaze.shelf.';

/** The shelf in IndexedDB. `async` turns a bad name or blocked storage into a rejection. */
export function browserShelf(setInLocalStorage: (key: string, text: string) => void): Shelf {
  const store = createStore('hallowmaze', 'shelf');

  // A closing page's IndexedDB writes are lost, so those wait in localStorage for the next start.
  let isClosing = false;
  // The platform is made before any screen, so this hears of the closing before they save.
  whenPageCloses(() => (isClosing = true));
  addEventListener('pageshow', () => (isClosing = false));

  async function takeIn(): Promise<void> {
    for (const [key, text] of Object.entries<string>(localStorage)) {
      if (!key.startsWith(IN_TRANSIT)) continue;
      await set(key.slice(IN_TRANSIT.length), strToU8(text, true), store);
      localStorage.removeItem(key);
    }
  }
  const ready = takeIn().catch(() => {});

  return {
    async read(name) {
      await ready;
      return (await get<Uint8Array>(checkedShelfName(name), store)) ?? null;
    },
    async write(name, bytes) {
      const key = checkedShelfName(name);
      if (isClosing) return setInLocalStorage(IN_TRANSIT + key, strFromU8(bytes, true));
      await ready;
      await set(key, bytes, store);
    },
    async remove(name) {
      await ready;
      await del(checkedShelfName(name), store);
    },
  };
}
