/** Which score tables belong to which maze or pack. A design is one layout, or one row of them. */
import type { Setup } from '../runs/setup';
import { layoutOf, OWN_MAZE, type StoredMaze } from './own-mazes';
import { campaignOfPack, OWN_PACK, type StoredPack } from './own-packs';
import { FRIENDS, rankingsInUse, SCORES } from './scores';
import type { Store } from './store';
import { designOf, readTableName } from './tables';

export const designOfLayout = (layout: string): string => `maze-${layout}`;

/** All that it has had, the latest first. */
export function designsOf(own: StoredMaze | StoredPack): string[] {
  if ('ranking' in own) return [own.ranking, ...own.earlierRankings.toReversed()];
  const layouts = [...own.layouts, ...own.earlierLayouts.toReversed()];
  return layouts.flatMap((layout) => (layout ? designOfLayout(layout) : []));
}

export function designsWithScores(store: Store): Set<string | undefined> {
  return new Set(rankingsInUse(store).map(designOf));
}

/** One that cannot be read is `undefined`. */
function mazesAndPacks(store: Store): (StoredMaze | StoredPack | undefined)[] {
  return [
    ...store.keysOf(OWN_MAZE).map((id) => store.get(OWN_MAZE, id)),
    ...store.keysOf(OWN_PACK).map((id) => store.get(OWN_PACK, id)),
  ];
}

/** Those of every maze and pack in the workshop, the bin included. */
export function designsKept(store: Store): Set<string> {
  return new Set(mazesAndPacks(store).flatMap((own) => (own ? designsOf(own) : [])));
}

/** Whether it is played in a maze or a pack that the workshop has no tables for. */
export function isInStrangeMazes(store: Store, { maze, pack }: Setup): boolean {
  const design = maze ? designOfLayout(layoutOf(maze)) : pack && campaignOfPack(pack);
  return design !== undefined && !designsKept(store).has(design);
}

/** For a maze or pack that the player has done away with. What another shares with it stays. */
export function dropTablesOf(store: Store, gone: StoredMaze | StoredPack): void {
  // Any table may be that of one that cannot be read.
  if (mazesAndPacks(store).includes(undefined)) return;
  const kept = designsKept(store);
  const doomed = new Set<string | undefined>(designsOf(gone).filter((it) => !kept.has(it)));
  for (const kind of [SCORES, FRIENDS])
    for (const table of store.keysOf(kind)) {
      const id = readTableName(table);
      if (id && doomed.has(designOf(id))) store.change(kind, table, () => undefined);
    }
}
