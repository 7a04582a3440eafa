import { FileError } from '../formats/file-error';
import type { Shelf } from '../platform/platform';
import type { Recording } from '../runs/recording';
import { parseReplay } from '../runs/replay-file';
import { parseSavedGame, type SavedGame } from '../runs/saved-game';

/** Throws a `FileError`. A save of version 1 has no beginning, but its shelved replay may have. */
export async function openSavedGame(saved: SavedGame, shelf: Shelf): Promise<Recording> {
  const recording = parseSavedGame(saved);
  const bytes = recording.states[0]!.tick > 0 && (await shelf.read(saved.id).catch(() => null));
  try {
    const shelved = bytes ? parseReplay(bytes) : recording;
    return shelved.states.at(-1)!.tick === recording.states.at(-1)!.tick ? shelved : recording;
  } catch (error) {
    if (error instanceof FileError) return recording;
    throw error;
  }
}
