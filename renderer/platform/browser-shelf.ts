import { createStore, del, get, keys, set } from 'idb-keyval';
import type { Shelf } from './platform';
import { checkedShelfName } from './shelf-name';

/** The shelf in IndexedDB. `async` turns a bad name or blocked storage into a rejection. */
export function browserShelf(): Shelf {
  const store = createStore('hallowmaze', 'shelf');

  return {
    read: async (name) => (await get<Uint8Array>(checkedShelfName(name), store)) ?? null,
    write: async (name, bytes) => set(checkedShelfName(name), bytes, store),
    remove: async (name) => del(checkedShelfName(name), store),
    list: async () => keys<string>(store),
  };
}
