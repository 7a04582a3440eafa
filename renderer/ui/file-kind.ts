/** What an opened file is. The game's own files say so as they begin, whatever they have been renamed to. */
import { FileError } from '../formats/file-error';
import { isPackName } from '../formats/pack-file';
import { MAX_FILE_BYTES } from '../formats/text-file';
import { BACKUP_EXTENSION } from '../records/backup-file';
import { JsonSplitter } from '../records/json-splitter';
import { REPLAY_EXTENSION } from '../runs/replay-file';

type FileKind = 'backup' | 'replay' | 'pack' | 'maze';

const BEGINNING = /^\s*\{\s*"format"\s*:\s*"hallowmaze\/(backup|replay|pack|maze)"/;
const BEGINNING_BYTES = 1000;

/**
 * `undefined` leaves it to the reader of mazes, which knows many formats. Throws a `FileError` if the
 * file is cut short, or is not the backup that is wanted.
 */
export function kindOfFile(
  name: string,
  bytes: Uint8Array,
  wantsBackup: boolean,
): FileKind | undefined {
  const start = new TextDecoder().decode(bytes.subarray(0, BEGINNING_BYTES));
  const declared = BEGINNING.exec(start)?.[1] as FileKind | undefined;
  if (wantsBackup && declared && declared !== 'backup')
    throw new FileError(`problem.notABackup.${declared}`);
  const kind = wantsBackup ? 'backup' : (declared ?? kindNamed(name));
  // Not of a maze: people type those, and a missing bracket wants its line and column.
  const mayBeCut = (kind === 'pack' || kind === 'replay') && /^\s*\{/.test(start);
  if (mayBeCut && isCutShort(bytes))
    throw new FileError(kind === 'pack' ? 'problem.cutShort' : 'problem.replayCutShort');
  return kind;
}

function kindNamed(fileName: string): FileKind | undefined {
  const name = fileName.toLowerCase();
  if (name.endsWith(BACKUP_EXTENSION)) return 'backup';
  if (name.endsWith(REPLAY_EXTENSION)) return 'replay';
  return isPackName(name) ? 'pack' : undefined;
}

/** Not so one that the game itself has cut, for being too big. */
function isCutShort(bytes: Uint8Array): boolean {
  if (bytes.length > MAX_FILE_BYTES) return false;
  const splitter = new JsonSplitter(0);
  splitter.push(bytes);
  return splitter.ending === 'cutShort';
}
