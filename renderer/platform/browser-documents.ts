import { checkedDocumentName, isDocumentName } from './document-name';
import { packText, unpackText } from './packed-text';
import type { Copies, DocumentStorage } from './platform';

const PREFIX = 'hallowmaze.';
const PREVIOUS = '.previous';
/**
 * The quota is some five million characters, and every day played adds tables. So once there are this
 * many keys, short documents are packed. The long ones are few, and mostly hold deflated data.
 */
const PACKING = { fromKeys: 1000, underCharacters: 10_000 };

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
): DocumentStorage & { setMakingRoom(key: string, text: string): void } {
  /** Those whose previous copy is the only good one. */
  const leaning = new Set<string>();

  function* keys(): Generator<string | null> {
    const { localStorage } = page;
    for (let index = 0; index < localStorage.length; index++) yield localStorage.key(index);
  }

  function asStored(name: string, copy: keyof Copies): string | null {
    return page.localStorage.getItem(keyOf(name, copy));
  }

  function textOf(name: string, copy: keyof Copies): string | null {
    const stored = asStored(name, copy);
    return stored && unpackText(stored);
  }

  function read(name: string): Copies {
    return { current: textOf(name, 'current'), previous: textOf(name, 'previous') };
  }

  function spareKey(): string | undefined {
    for (const key of keys()) {
      const [name] = key?.endsWith(PREVIOUS) ? nameIn(key) : [];
      if (name && !leaning.has(name) && isWhole(textOf(name, 'current'))) return key!;
    }
    return undefined;
  }

  /** Previous copies give up their room, one at a time, to what is really being saved. */
  function setMakingRoom(key: string, text: string): void {
    for (;;) {
      try {
        return page.localStorage.setItem(key, text);
      } catch (error) {
        const spare = (error as Error).name === 'QuotaExceededError' && spareKey();
        if (!spare) throw error;
        page.localStorage.removeItem(spare);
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
    setMakingRoom,

    async readAll() {
      const names = new Set([...keys()].flatMap(nameIn));
      return Object.fromEntries([...names].map((name) => [name, read(name)]));
    },

    async write(name, text) {
      const replaced = asStored(name, 'current');
      const isPacked =
        page.localStorage.length >= PACKING.fromKeys && text.length < PACKING.underCharacters;
      setMakingRoom(keyOf(name, 'current'), isPacked ? packText(text) : text);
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
      const damaged = asStored(name, copy);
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
