/** Adds a backup to what is there. Nothing there is removed, lowered or replaced by something earlier. */
import { dequal } from 'dequal/lite';
import type { Backup, Item } from './backup-file';
import { keyForCopy } from './documents';
import { OWN_MAZE } from './own-mazes';
import { OWN_PACK } from './own-packs';
import { PROFILE, type Profile } from './profile';
import { SAVED_GAME, type StoredGame } from './saved-games';
import { FRIENDS, recentGames, SCORES } from './scores';
import type { Store } from './store';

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
}

export async function restore(store: Store, { items, replays }: Backup): Promise<Restored> {
  const before = stockOf(store);
  const done = { replays: 0, copies: 0, keptChoices: null as boolean | null };
  for (const item of items) {
    if (item.kind === PROFILE) done.keptChoices = restoreProfile(store, item.value as Profile);
    else if (restoreItem(store, besideSavedGames(store, item, before.nights))) done.copies++;
  }

  const after = stockOf(store);
  for (const [id, bytes] of replays) {
    const [was, is] = [before.games.get(id), after.games.get(id)];
    if (is === undefined && !after.nights.has(id)) continue;
    const isFurther = was !== undefined && is! > was;
    // One that cannot be read is still there, and is not to be written over.
    if (!isFurther && (await store.replays.read(id).catch(() => true))) continue;
    store.replays.keep(id, bytes);
    done.replays++;
  }
  return {
    ...done,
    mazes: after.mazes - before.mazes,
    ...(after.packs > before.packs && { packs: after.packs - before.packs }),
    nights: after.nights.size - before.nights.size,
    scores: after.scores - before.scores,
  };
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
    scores: entries.length,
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
