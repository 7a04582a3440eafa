/** Games that have been put down, each a document under its game's id. */
import * as z from 'zod/mini';
import { FileError } from '../formats/file-error';
import { MAX_FILE_BYTES } from '../formats/text-file';
import { MODE_NAMES, type ModeName } from '../modes/registry';
import type { Shelf } from '../platform/platform';
import type { Recording } from '../runs/recording';
import { parseReplay } from '../runs/replay-file';
import { parseSavedGame, type SavedGame } from '../runs/saved-game';
import type { DocumentKind } from './document-kind';
import type { Store } from './store';

const storedGame = z.object({
  mode: z.enum(MODE_NAMES),
  save: z.string(),
  seed: z.optional(z.int()),
  /** How far it has got. 0 for a save of version 1, which does not say. */
  ticks: z.int().check(z.nonnegative()),
  /** Kept beside another, which came from a second window or was there before a backup came. */
  isCopy: z.boolean(),
  /** In a race, the other game's replay on the shelf. */
  rival: z.optional(z.string().check(z.regex(/^rival-[a-z0-9-]{1,60}$/))),
});

export type StoredGame = z.infer<typeof storedGame>;

export const SAVED_GAME: DocumentKind<StoredGame> = {
  name: 'game',
  schema: storedGame,
  migrations: [],
  maxCharacters: MAX_FILE_BYTES,
  merge(stored, incoming, base) {
    if (incoming.save === stored.save || incoming.save === base?.save) return { value: stored };
    const [value, other] = incoming.ticks > stored.ticks ? [incoming, stored] : [stored, incoming];
    return { value, copy: { ...other, isCopy: true } };
  },
  gamesIn: ({ rival }, id) => (rival ? [id, rival] : [id]),
};

/** The one to carry on with comes first. */
export function savedGamesOf(store: Store, mode: ModeName): (StoredGame & SavedGame)[] {
  return store
    .keysOf(SAVED_GAME)
    .flatMap((id) => {
      const game = store.get(SAVED_GAME, id);
      return game?.mode === mode ? [{ ...game, id }] : [];
    })
    .sort((a, b) => Number(a.isCopy) - Number(b.isCopy) || b.ticks - a.ticks);
}

/** Unless it has been played on since. */
export function discardSavedGame(store: Store, { id, save }: SavedGame): void {
  store.change(SAVED_GAME, id, (game) => (game?.save === save ? undefined : game));
}

/** Throws a `FileError`. A save of version 1 has no beginning, but its shelved replay may have. */
export async function openSavedGame(
  saved: SavedGame,
  shelf: Pick<Shelf, 'read'>,
): Promise<Recording> {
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

/** `null` if it was a race and the rival's replay has been lost. */
export async function openRival(
  { rival }: StoredGame,
  shelf: Pick<Shelf, 'read'>,
): Promise<Recording | null | undefined> {
  if (!rival) return undefined;
  return shelf
    .read(rival)
    .then((bytes) => bytes && parseReplay(bytes))
    .catch(() => null);
}
