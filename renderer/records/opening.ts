/** Finds the best that a document's two copies have to offer. */
import { PROFILE_NAME } from '../platform/document-name';
import type { Copies } from '../platform/platform';
import { parseDocument, type DocumentKind } from './document-kind';
import type { Trouble } from './trouble';

export interface Opened<T> {
  /** `undefined` if there is none to be had, and `text` is then `null`. */
  value: T | undefined;
  text: string | null;
  /** These are to be set aside before anything is written. */
  damaged: (keyof Copies)[];
  /** What could not be understood is not ours to write over. */
  isLocked: boolean;
  trouble?: Trouble;
}

export function openCopies<T>(kind: DocumentKind<T>, copies: Copies | 'unreadable'): Opened<T> {
  const isProfile = kind.name === PROFILE_NAME;
  const none: Opened<T> = { value: undefined, text: null, damaged: [], isLocked: false };
  const locked = (why: Trouble): Opened<T> => ({
    ...none,
    isLocked: true,
    trouble: isProfile ? why : 'partLocked',
  });
  if (copies === 'unreadable') return locked('unreadable');

  for (const copy of ['current', 'previous'] as const) {
    const text = copies[copy];
    if (text === null) continue;
    const parsed = parseDocument(kind, text);
    if (parsed === 'newer') return locked('newer');
    if (parsed === 'damaged') none.damaged.push(copy);
    else if (copy === 'current') return { ...none, ...parsed, text };
    else return { ...none, ...parsed, text, trouble: isProfile ? 'restored' : 'partRestored' };
  }
  return none.damaged.length > 0 ? { ...none, trouble: isProfile ? 'reset' : 'partReset' } : none;
}
