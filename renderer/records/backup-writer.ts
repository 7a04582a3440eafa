/** Makes a backup. It is from memory, so it has what could not be saved too. */
import { strFromU8, strToU8 } from 'fflate';
import { PROFILE_NAME } from '../platform/document-name';
import { PIECE_BYTES, type NextPiece } from '../platform/pieces';
import type { DocumentStorage, StoredDocuments } from '../platform/platform';
import { BACKUP_FORMAT, BACKUP_VERSION, kindAndKeyOf, KINDS, type Item } from './backup-file';
import { documentName, formatDocument } from './document-kind';
import { openCopies } from './opening';
import { PROFILE } from './profile';
import type { Store } from './store';

/** Replays are read so many at a time, as each read waits for storage. */
const READ_TOGETHER = 50;

/** It is complete once the last piece has been taken. */
export interface BackupReport {
  /** What storage would not give up, and the backup therefore lacks. */
  unreadable: { documents: number; replays: number };
  /** Documents that are damaged or from a newer version. They are in it, as the text that is stored. */
  unopened: number;
}

/** A piece is rejected if `onProgress` throws. */
export async function writeBackup(
  store: Store,
  storage: Pick<DocumentStorage, 'readAll'>,
  onProgress: (share: number) => void,
): Promise<{ nextPiece: NextPiece; report: BackupReport }> {
  // Before the store is asked for everything, which sets aside what is damaged.
  const stored = await storage
    .readAll()
    .catch((): StoredDocuments => ({ [PROFILE_NAME]: 'unreadable' }));
  const unopened = unopenedIn(store, stored);
  const items = itemsIn(store);
  const games = new Set([
    ...items.flatMap(({ kind, key, value }) => kind.gamesIn?.(value, key) ?? []),
    ...unopened.flatMap(([name, text]) => gamesNamedIn(name, text)),
  ]);
  const unreadable = {
    documents: Object.values(stored).filter((copies) => copies === 'unreadable').length,
    replays: 0,
  };

  let share = 0;
  async function* replays(): AsyncGenerator<[string, string]> {
    const ids = [...games];
    for (let at = 0; at < ids.length; at += READ_TOGETHER) {
      share = at / ids.length;
      const batch = ids.slice(at, at + READ_TOGETHER);
      const read = await Promise.allSettled(batch.map((id) => store.replays.read(id)));
      for (const [index, result] of read.entries()) {
        if (result.status === 'rejected') unreadable.replays++;
        else if (result.value) yield [batch[index]!, JSON.stringify(strFromU8(result.value))];
      }
    }
  }

  async function* texts(): AsyncGenerator<string> {
    yield `{"format":"${BACKUP_FORMAT}","version":${BACKUP_VERSION}`;
    yield* section(
      'documents',
      items.map(({ kind, key, value }) => [documentName(kind, key), formatDocument(kind, value)]),
    );
    yield* section(
      'unopened',
      unopened.map(([name, text]) => [name, JSON.stringify(text)]),
    );
    yield* section('replays', replays());
    yield `,\n"lacks":${unreadable.documents + unreadable.replays}}\n`;
  }

  const rest = texts();
  const nextPiece: NextPiece = async () => {
    const piece = await pieceOf(rest);
    onProgress(share);
    return piece;
  };
  return { nextPiece, report: { unreadable, unopened: unopened.length } };
}

function itemsIn(store: Store): Item[] {
  const profile = { kind: PROFILE, key: '', value: { ...store.profile.peek(), unmoved: {} } };
  const others = KINDS.flatMap((kind) =>
    store.keysOf(kind).map((key) => ({ kind, key, value: store.get(kind, key) })),
  );
  return [profile, ...others.filter(({ value }) => value !== undefined)];
}

/** By name, the text of each document that this version can make nothing of. */
function unopenedIn(store: Store, stored: StoredDocuments): [string, string][] {
  const unmoved = Object.entries(store.profile.peek().unmoved).map(([name, data]) => [
    name,
    { current: JSON.stringify(data), previous: null },
  ]);
  const all: StoredDocuments = { ...Object.fromEntries(unmoved), ...stored };
  return Object.entries(all).flatMap(([name, copies]): [string, string][] => {
    if (copies === 'unreadable') return [];
    const { kind } = kindAndKeyOf(name);
    const text = copies.current ?? copies.previous;
    const isOpened = kind && openCopies(kind, copies).value !== undefined;
    return text === null || isOpened ? [] : [[name, text]];
  });
}

/** As far as can be told without understanding it. A name that is no game's finds no replay. */
function gamesNamedIn(name: string, text: string): string[] {
  const ids = Array.from(text.matchAll(/"id":"([a-z0-9-]{1,80})"/g), ([, id]) => id!);
  return [kindAndKeyOf(name).key, ...ids].filter(Boolean);
}

/** The members' values are JSON already. Each gets a line. */
async function* section(
  name: string,
  members: [string, string][] | AsyncIterable<[string, string]>,
): AsyncGenerator<string> {
  yield `,\n"${name}":{`;
  let comma = '';
  for await (const [key, value] of members) {
    yield `${comma}\n${JSON.stringify(key)}:${value}`;
    comma = ',';
  }
  yield '\n}';
}

async function pieceOf(texts: AsyncIterator<string>): Promise<Uint8Array | null> {
  let piece = '';
  while (piece.length < PIECE_BYTES) {
    const { done, value } = await texts.next();
    if (done) break;
    piece += value;
  }
  return piece === '' ? null : strToU8(piece);
}
