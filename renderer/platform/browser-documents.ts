import { checkedDocumentName, isDocumentName } from './document-name';
import type { Copies, DocumentStorage } from './platform';

const PREFIX = 'hallowmaze.';
const PREVIOUS = '.previous';

function keyOf(name: string, copy: keyof Copies): string {
  return PREFIX + checkedDocumentName(name) + (copy === 'previous' ? PREVIOUS : '');
}

/** Of the document that a key holds either copy of, as a list of one or none. */
function nameIn(key: string | null): string[] {
  const name = key?.startsWith(PREFIX) && key.slice(PREFIX.length).replace(/\.previous$/, '');
  return isDocumentName(name) ? [name] : [];
}

function isWhole(text: string | null): boolean {
  try {
    return JSON.parse(text ?? '') !== null;
  } catch {
    return false;
  }
}

/**
 * Documents in localStorage. Nothing here awaits, so a write is done by the time the call returns,
 * even in a closing page; `async` only turns blocked or full storage into a rejection.
 */
export function browserDocuments(
  page: Pick<Window, 'localStorage' | 'addEventListener'>,
): DocumentStorage {
  /** Those whose previous copy is the only good one. */
  const leaning = new Set<string>();

  function keys(): (string | null)[] {
    const { localStorage } = page;
    return Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index));
  }

  function read(name: string): Copies {
    return {
      current: page.localStorage.getItem(keyOf(name, 'current')),
      previous: page.localStorage.getItem(keyOf(name, 'previous')),
    };
  }

  /** Previous copies give up their room, one at a time, to what is really being saved. */
  function setMakingRoom(key: string, text: string): void {
    let spare: string[] | undefined;
    for (;;) {
      try {
        return page.localStorage.setItem(key, text);
      } catch (error) {
        if ((error as Error).name !== 'QuotaExceededError') throw error;
        spare ??= keys()
          .filter((other) => other?.endsWith(PREVIOUS))
          .flatMap(nameIn)
          .filter((name) => !leaning.has(name) && isWhole(read(name).current));
        if (spare.length === 0) throw error;
        page.localStorage.removeItem(keyOf(spare.pop()!, 'previous'));
      }
    }
  }

  function rename(from: string, to: string, text: string): void {
    const { localStorage } = page;
    try {
      localStorage.setItem(to, text);
      localStorage.removeItem(from);
    } catch {
      // There is no room for it twice. Once the new key is in, the old text's room is enough.
      setMakingRoom(to, '');
      localStorage.removeItem(from);
      localStorage.setItem(to, text);
    }
  }

  return {
    async readAll() {
      const names = new Set(keys().flatMap(nameIn));
      return Object.fromEntries([...names].map((name) => [name, read(name)]));
    },

    async write(name, text) {
      const replaced = read(name).current;
      setMakingRoom(keyOf(name, 'current'), text);
      leaning.delete(name);
      try {
        if (replaced !== null) page.localStorage.setItem(keyOf(name, 'previous'), replaced);
      } catch {
        // The document itself is saved.
      }
    },

    async remove(name) {
      // In this order, since a previous copy on its own would be restored.
      page.localStorage.removeItem(keyOf(name, 'previous'));
      page.localStorage.removeItem(keyOf(name, 'current'));
    },

    async setAside(name, copy) {
      const damaged = read(name)[copy];
      if (damaged === null) return;
      leaning.add(name);
      const keptAs = (number: number) => `${keyOf(name, 'current')}.damaged-${number}`;
      let number = 1;
      while (page.localStorage.getItem(keptAs(number)) !== null) number++;
      rename(keyOf(name, copy), keptAs(number), damaged);
    },

    shared: {
      read,
      onChange: (listener) =>
        page.addEventListener('storage', ({ key }) =>
          nameIn(key).forEach((name) => listener(name)),
        ),
    },
  };
}
