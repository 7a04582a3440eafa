/** Adds a backup to what is there. Nothing there is removed, lowered or replaced by something earlier. */
import { dequal } from 'dequal/lite';
import { FileError } from '../formats/file-error';
import { parseJsonObject } from '../formats/json';
import { decodeText } from '../formats/text-file';
import type { Item } from './backup-file';
import type { Backup } from './backup-reader';
import { keyForCopy } from './documents';
import { OWN_MAZE } from './own-mazes';
import { OWN_PACK } from './own-packs';
import { PROFILE, type Profile } from './profile';
import { refileMixedScores } from './refiling';
import { SAVED_GAME, type StoredGame } from './saved-games';
import { FRIENDS, recentGames, SCORES } from './scores';
import type { Store } from './store';
import type { SaveState } from './write-queue';

/** So many things are written before storage is waited for, and the screen has its turn. */
const BATCH = 100;
/** The documents' part in the progress that is shown. */
const DOCUMENTS_SHARE = 0.2;

export interface Restored {
  /** How many of each were not there before. */
  mazes: number;
  /** Absent if none was added, as most backups have none. */
  packs?: number;
  nights: number;
  scores: number;
  replays: number;
  /** Of the mazes, packs and nights, those that differ from the one here, and are now beside it. */
  copies: number;
  /** Whether any setting, binding or look stayed as it was. `null` if the backup has no profile. */
  keptChoices: boolean | null;
  /** How many things in the file are damaged, too big or from a newer version. */
  refused: number;
  /** Why the rest was not added. Restoring again adds it. */
  stoppedBy?: 'storage' | 'file';
}

type Stock = ReturnType<typeof stockOf>;

export async function restore(
  store: Store,
  backup: Backup,
  onProgress: (share: number) => void,
): Promise<Restored> {
  const before = stockOf(store);
  const done: Pick<Restored, 'copies' | 'keptChoices' | 'stoppedBy'> = {
    copies: 0,
    keptChoices: null,
  };
  const mayGoOn = pacing(store);
  const batches = inBatches(backup.items);
  for (const [index, batch] of batches.entries()) {
    onProgress((DOCUMENTS_SHARE * index) / batches.length);
    for (const item of batch) {
      if (item.kind === PROFILE) done.keptChoices = restoreProfile(store, item.value as Profile);
      else if (restoreItem(store, besideSavedGames(store, item, before.nights))) done.copies++;
    }
    if (
      await mayGoOn(
        batch.map(
          ({ kind, key }) =>
            () =>
              store.stateOf(kind, key),
        ),
      )
    )
      continue;
    done.stoppedBy = 'storage';
    break;
  }

  const after = stockOf(store);
  const onRead = (share: number) => onProgress(DOCUMENTS_SHARE + (1 - DOCUMENTS_SHARE) * share);
  const shelved = await restoreReplays(store, backup, after, onRead);
  await refileMixedScores(store);
  return {
    ...done,
    ...shelved,
    mazes: after.mazes - before.mazes,
    ...(after.packs > before.packs && { packs: after.packs - before.packs }),
    nights: after.nights.size - before.nights.size,
    scores: after.scores - before.scores,
  };
}

async function restoreReplays(
  store: Store,
  backup: Backup,
  { games, unfinished }: Stock,
  onProgress: (share: number) => void,
): Promise<Pick<Restored, 'replays' | 'refused' | 'stoppedBy'>> {
  const done = { replays: 0, refused: backup.refused };
  const mayGoOn = pacing(store);
  try {
    for await (const [replays, share] of backup.replays()) {
      const listed = replays.filter(({ id }) => games.has(id) || unfinished.has(id));
      const sound = listed.flatMap(({ id, bytes }) => (bytes ? [{ id, bytes }] : []));
      done.refused += listed.length - sound.length;
      // Together, since a read waits for every write that is under way.
      const wanted = await Promise.all(
        sound.map(({ id, bytes }) => isWanted(store, id, bytes, games.get(id) ?? 0)),
      );
      for (const batch of inBatches(sound.filter((_, index) => wanted[index]))) {
        for (const { id, bytes } of batch) store.replays.keep(id, bytes);
        done.replays += batch.length;
        if (
          !(await mayGoOn(
            batch.map(
              ({ id }) =>
                () =>
                  store.replays.stateOf(id),
            ),
          ))
        )
          return { ...done, stoppedBy: 'storage' };
      }
      onProgress(share);
    }
  } catch (error) {
    if (error instanceof FileError) return { ...done, stoppedBy: 'file' };
    throw error;
  }
  return done;
}

/** If that game has no replay here, or one that stops further short of the score that is listed. */
async function isWanted(
  store: Store,
  id: string,
  bytes: Uint8Array,
  listed: number,
): Promise<boolean> {
  const shelved = await store.replays.read(id).catch(() => 'unreadable' as const);
  // One that cannot be read is still there, and is not to be written over.
  if (shelved === 'unreadable') return false;
  if (shelved === null) return true;
  const had = scoreClaimedBy(shelved);
  if (had >= listed) return false;
  const comes = scoreClaimedBy(bytes);
  return comes > had && comes <= listed;
}

/** Below any score if it is too damaged to say. */
function scoreClaimedBy(replay: Uint8Array): number {
  try {
    const { score } = parseJsonObject(decodeText(replay));
    return typeof score === 'number' ? score : -1;
  } catch (error) {
    if (error instanceof FileError) return -1;
    throw error;
  }
}

function inBatches<T>(all: T[]): T[][] {
  const length = Math.ceil(all.length / BATCH);
  return Array.from({ length }, (_, index) => all.slice(index * BATCH, (index + 1) * BATCH));
}

/**
 * Returns a function that waits for a batch of writes, and says whether to go on. What fails to be
 * saved waits in memory, which has room for a batch or two, but not for years of play.
 */
function pacing({ queue }: Store): (writes: (() => SaveState)[]) => Promise<boolean> {
  let unsaved: (() => SaveState)[] = [];
  return async (writes) => {
    await queue.settled();
    await nextTask();
    unsaved = [...unsaved, ...writes].filter((stateOf) => stateOf() === 'failed');
    return unsaved.length <= BATCH;
  };
}

/** Not a timer, which a browser slows to one a second, or a minute, in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.addEventListener('message', () => (port1.close(), resume()));
    port1.start();
    port2.postMessage(null);
  });
}

function stockOf(store: Store) {
  const entries = [SCORES, FRIENDS].flatMap((kind) =>
    store.keysOf(kind).flatMap((table) => store.get(kind, table)?.entries ?? []),
  );
  return {
    mazes: store.keysOf(OWN_MAZE).filter((id) => store.get(OWN_MAZE, id)?.isDeleted === false)
      .length,
    packs: store.keysOf(OWN_PACK).length,
    nights: new Set(store.keysOf(SAVED_GAME)),
    /** The replays that saved games need. */
    unfinished: new Set(
      store.keysOf(SAVED_GAME).flatMap((id) => {
        const game = store.get(SAVED_GAME, id);
        return game ? SAVED_GAME.gamesIn!(game, id) : id;
      }),
    ),
    // One that has been refiled here may come in again under its old table.
    scores: new Set(entries.map(({ id }) => id)).size,
    /** Each one's score. */
    games: new Map([...recentGames(store), ...entries].map(({ id, score }) => [id, score])),
  };
}

/** Returns whether any of the player's own choices stayed in place of the backup's. */
function restoreProfile(store: Store, incoming: Profile): boolean {
  store.update((profile) => {
    const { value } = PROFILE.merge(profile, { ...incoming, unmoved: {} }, undefined);
    Object.assign(profile, value);
  });
  const profile = store.profile.peek();
  return (['settings', 'bindings', 'heroes'] as const).some(
    (field) => !dequal(profile[field], incoming[field]),
  );
}

/** The night that the player is in the middle of stays the one to carry on with. */
function besideSavedGames(store: Store, item: Item, own: Set<string>): Item {
  if (item.kind !== SAVED_GAME || own.has(item.key)) return item;
  const game = item.value as StoredGame;
  const hasOwn = [...own].some((id) => store.get(SAVED_GAME, id)?.mode === game.mode);
  return hasOwn ? { ...item, value: { ...game, isCopy: true } } : item;
}

/** Returns whether that took a copy. */
function restoreItem(store: Store, { kind, key, value }: Item): boolean {
  const stored = store.latest(kind, key);
  const { value: merged, copy } = kind.merge(stored ?? value, value, undefined);
  const isCopied = copy !== undefined && store.latest(kind, keyForCopy(copy)) === undefined;
  const keep = (): void => store.change(kind, key, (now) => (dequal(now, stored) ? merged : now));
  if (!isCopied) keep();
  else {
    store.change(kind, keyForCopy(copy), () => copy);
    // The copy may be of what is stored, which then stays until the copy is safe.
    void store.whenSaved(kind, keyForCopy(copy)).then(keep);
  }
  return isCopied;
}
