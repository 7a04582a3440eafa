/** Reads a backup: through once for its documents, and again for its replays, which are never all held. */
import { strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { FileError } from '../formats/file-error';
import { parseJsonObject, validate } from '../formats/json';
import { decodeUtf8, MAX_FILE_BYTES } from '../formats/text-file';
import { isDocumentName } from '../platform/document-name';
import type { FileInPieces } from '../platform/pieces';
import { BACKUP_FORMAT, BACKUP_VERSION, kindAndKeyOf, type Item } from './backup-file';
import { parseDocument } from './document-kind';
import { JsonSplitter, type Ending, type Member } from './json-splitter';

/** Each is twice or more what ten years come to with every Daily table full, friends' too. */
export const BACKUP_LIMITS = {
  gigabytes: 16,
  documents: 100_000,
  documentBytes: 256 * 2 ** 20,
  members: 1_000_000,
};
/** The longest replay or document, with room for escapes and an editor's indentation. */
const MAX_MEMBER_BYTES = 2 * MAX_FILE_BYTES;

export interface Backup {
  items: Item[];
  /** How many documents in the file are damaged, too big or from a newer version. */
  refused: number;
  /** How many things could not be read when it was made. */
  lacks: number;
  /** What can be read of one that is not whole is still good. */
  ending: Ending;
  /** A piece of the file at a time, with the share of it that has been read. Throws a `FileError`. */
  replays(): AsyncIterable<[replays: ReplayInBackup[], share: number]>;
}

interface ReplayInBackup {
  /** Its game's. */
  id: string;
  /** `null` if it is plainly damaged. It is checked as any replay is, when it is opened. */
  bytes: Uint8Array | null;
}

const header = z.object({ version: z.int().check(z.positive()) });

/** Throws a `FileError`, or whatever `onProgress` does. Damage to one thing costs only that thing. */
export async function readBackup(
  file: FileInPieces,
  onProgress: (share: number) => void,
): Promise<Backup> {
  if (file.size > BACKUP_LIMITS.gigabytes * 2 ** 30)
    throw new FileError('problem.backupTooBig', { limit: BACKUP_LIMITS.gigabytes });
  const splitter = new JsonSplitter(MAX_MEMBER_BYTES);
  const fields = new Map<unknown, unknown>();
  const items: Item[] = [];
  const seen = { members: 0, documents: 0, documentBytes: 0 };

  for await (const [members, share] of membersIn(file, splitter)) {
    for (const { section, name, value } of members) {
      seen.members++;
      if (section === null) {
        if (['"format"', '"version"', '"lacks"'].includes(name))
          fields.set(plainIn(name), plainIn(value));
      } else if (section !== '"replays"') {
        seen.documents++;
        seen.documentBytes += value?.length ?? 0;
        const item = itemOf(
          plainIn(name),
          section === '"unopened"' ? plainIn(value) : textOf(value),
        );
        if (item) items.push(item);
      }
      for (const what of ['members', 'documents', 'documentBytes'] as const)
        if (seen[what] > BACKUP_LIMITS[what]) throw new FileError('problem.backupTooFull');
    }
    // At once, unless an editor has sorted these to the end.
    if (fields.has('format') && fields.has('version')) checkHeader(fields);
    onProgress(share);
  }

  const { ending } = splitter;
  if (ending !== 'whole' && (items.length === 0 || !fields.has('version')))
    throw new FileError(`problem.${ending}`);
  checkHeader(fields);
  if (seen.documents === 0) throw new FileError('problem.badField', { field: 'documents' });
  return {
    items,
    refused: seen.documents - items.length,
    lacks: z.catch(z.int(), 0).parse(fields.get('lacks')),
    ending,
    replays: () => replaysIn(file),
  };
}

function checkHeader(fields: Map<unknown, unknown>): void {
  if (fields.get('format') !== BACKUP_FORMAT) throw new FileError('problem.notABackup');
  const { version } = validate(header, { version: fields.get('version') });
  if (version > BACKUP_VERSION) throw new FileError('problem.newerVersion', { version });
}

async function* replaysIn(file: FileInPieces): ReturnType<Backup['replays']> {
  for await (const [members, share] of membersIn(file, new JsonSplitter(MAX_MEMBER_BYTES)))
    yield [members.filter(({ section }) => section === '"replays"').map(replayOf), share];
}

function replayOf({ name, value }: Member): ReplayInBackup {
  const text = plainIn(value);
  const isSound = typeof text === 'string' && text.length <= MAX_FILE_BYTES;
  return { id: String(plainIn(name)), bytes: isSound ? strToU8(text) : null };
}

async function* membersIn(
  file: FileInPieces,
  splitter: JsonSplitter,
): AsyncGenerator<[members: Member[], share: number]> {
  if (file.size === 0) throw new FileError('problem.emptyFile');
  for (let at = 0; at < file.size;) {
    const piece = await file.read(at).catch(() => null);
    if (!piece?.length) throw new FileError('problem.unreadable');
    if (at === 0) checkBeginning(piece);
    at += piece.length;
    yield [splitter.push(piece), at / file.size];
  }
}

function checkBeginning(piece: Uint8Array): void {
  const start = new TextDecoder().decode(piece.subarray(0, 1000));
  if (/^\s*\{\s*("|$)/.test(start)) return;
  // An editor's "Unicode" is UTF-16, which has a zero beside each of these letters.
  const isWide = start.replaceAll('\0', '').includes(BACKUP_FORMAT) && start.includes('\0');
  throw new FileError(isWide ? 'problem.notUtf8' : 'problem.notABackup');
}

function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileError || error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function textOf(value: Uint8Array | null): string | undefined {
  return value ? unlessDamaged(() => decodeUtf8(value)) : undefined;
}

/** A string or a number. Lists and objects are left alone, since they have not been measured. */
function plainIn(json: string | Uint8Array | null): unknown {
  const text = typeof json === 'string' ? json : textOf(json);
  return text && /^\s*["\d]/.test(text) ? unlessDamaged(() => JSON.parse(text)) : undefined;
}

function itemOf(name: unknown, json: unknown): Item | undefined {
  if (!isDocumentName(name) || typeof json !== 'string') return undefined;
  const { kind, key } = kindAndKeyOf(name);
  if (!kind) return undefined;
  // Indentation does not count against it.
  const text =
    json.length > kind.maxCharacters
      ? unlessDamaged(() => JSON.stringify(parseJsonObject(json)))
      : json;
  if (!text || text.length > kind.maxCharacters) return undefined;
  const parsed = parseDocument(kind, text);
  return typeof parsed === 'string' ? undefined : { kind, key, value: parsed.value };
}
