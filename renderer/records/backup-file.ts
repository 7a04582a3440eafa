/** `.hbackup`: every document and every replay, as one JSON object. */
import { strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { FileError } from '../formats/file-error';
import { parseJsonObject, validate } from '../formats/json';
import { decodeUtf8, MAX_FILE_BYTES } from '../formats/text-file';
import { migrate, versionAfter, type Migration } from '../formats/versions';
import { isDocumentName } from '../platform/document-name';
import { MAX_BACKUP_BYTES, MAX_BACKUP_MEGABYTES } from '../platform/file-limits';
import { documentName, documentOf, parseDocument, type DocumentKind } from './document-kind';
import { OWN_MAZE } from './own-mazes';
import { OWN_PACK } from './own-packs';
import { PROFILE } from './profile';
import { SAVED_GAME } from './saved-games';
import { FRIENDS, RECENT, SCORES } from './scores';
import type { Store } from './store';

const FORMAT = 'hallowmaze/backup';
const MIGRATIONS: readonly Migration[] = [];
const MAX_DOCUMENTS = 10_000;

/** Besides the profile. Mazes and packs come before their tables, which are not kept without them. */
const KINDS: DocumentKind<unknown>[] = [OWN_MAZE, OWN_PACK, SAVED_GAME, SCORES, FRIENDS, RECENT];

export interface Item<T = unknown> {
  kind: DocumentKind<T>;
  key: string;
  value: T;
}

export interface Backup {
  items: Item[];
  /** By game. They are checked as any replay is, when one is opened. */
  replays: Map<string, Uint8Array>;
  /** How many things in the file are damaged, too big or from a newer version. */
  refused: number;
}

function gamesIn(items: Item[]): Set<string> {
  return new Set(items.flatMap(({ kind, key, value }) => kind.gamesIn?.(value, key) ?? []));
}

/** One that cannot be read has no value. */
function itemsIn(store: Store): Item[] {
  const profile = { kind: PROFILE, key: '', value: { ...store.profile.peek(), unmoved: {} } };
  const others = KINDS.flatMap((kind) =>
    store.keysOf(kind).map((key) => ({ kind, key, value: store.get(kind, key) })),
  );
  return [profile, ...others];
}

/** From memory, so it has what could not be saved too. `leftOut` counts the things that it lacks. */
export async function formatBackup(store: Store): Promise<{ bytes: Uint8Array; leftOut: number }> {
  const all = itemsIn(store);
  const items = all.filter(({ value }) => value !== undefined);
  const documents = Object.fromEntries(
    items.map(({ kind, key, value }) => [documentName(kind, key), documentOf(kind, value)]),
  );
  const replays: Record<string, string> = {};
  const file = { format: FORMAT, version: versionAfter(MIGRATIONS), documents, replays };
  const encode = (data: unknown): Uint8Array => strToU8(`${JSON.stringify(data)}\n`);

  let room = MAX_BACKUP_BYTES - encode(file).length;
  let leftOut = all.length - items.length;
  for (const id of gamesIn(items)) {
    const bytes = await store.replays.read(id).catch(() => void leftOut++);
    if (!bytes) continue;
    const text = strFromU8(bytes);
    const size = encode([id, text]).length;
    if (size > room) leftOut++;
    else [replays[id], room] = [text, room - size];
  }
  return { bytes: encode(file), leftOut };
}

const versioned = z.object({ version: z.int().check(z.positive()) });
// Checked whole: millions of bad members must not become millions of reports.
const members = z.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
);
const body = z.object({ documents: members, replays: members });

/** Throws a `FileError`. Damage to one thing in it costs only that thing. */
export function parseBackup(bytes: Uint8Array): Backup {
  if (bytes.length > MAX_BACKUP_BYTES)
    throw new FileError('problem.fileTooBig', { limit: MAX_BACKUP_MEGABYTES });
  const file = parseJsonObject(decodeUtf8(bytes));
  if (file.format !== FORMAT) throw new FileError('problem.notABackup');
  const contents = validate(body, migrate(file, validate(versioned, file).version, MIGRATIONS));
  const documents = Object.entries(contents.documents);
  if (documents.length > MAX_DOCUMENTS) throw new FileError('problem.backupTooFull');

  const items = documents.flatMap(([name, data]) => itemOf(name, data) ?? []);
  let refused = documents.length - items.length;
  const replays = new Map<string, Uint8Array>();
  for (const id of gamesIn(items)) {
    if (!Object.hasOwn(contents.replays, id)) continue;
    const text = contents.replays[id];
    if (typeof text === 'string' && text.length <= MAX_FILE_BYTES) replays.set(id, strToU8(text));
    else refused++;
  }
  return { items, replays, refused };
}

function itemOf(name: string, data: unknown): Item | undefined {
  const key = name.replace(/^[a-z]+-?/, '');
  const kind = [PROFILE, ...KINDS].find((it) => documentName(it, key) === name);
  const text = JSON.stringify(data);
  if (!kind || !isDocumentName(name) || text.length > kind.maxCharacters) return undefined;
  const parsed = parseDocument<unknown>(kind, text);
  return typeof parsed === 'string' ? undefined : { kind, key, value: parsed.value };
}
