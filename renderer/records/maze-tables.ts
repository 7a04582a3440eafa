/** Which score tables still have a maze or a pack. */
import type { Setup } from '../runs/setup';
import { layoutOf, OWN_MAZE } from './own-mazes';
import { OWN_PACK, rankingOfPack } from './own-packs';
import { FRIENDS, layoutIn, SCORES } from './scores';
import type { Store } from './store';

/** Whether it is played in a maze or a pack that is not in the workshop: saved, drafted or in the bin. */
export function isInStrangeMazes(store: Store, { maze, pack }: Setup): boolean {
  const [layout, ranking] = [maze && layoutOf(maze), pack && rankingOfPack(pack)];
  if (layout)
    return !store.keysOf(OWN_MAZE).some((id) => store.get(OWN_MAZE, id)?.layouts.includes(layout));
  if (ranking)
    return !store.keysOf(OWN_PACK).some((id) => store.get(OWN_PACK, id)?.ranking === ranking);
  return false;
}

function dropTable(store: Store, table: string): void {
  for (const kind of [SCORES, FRIENDS]) store.change(kind, table, () => undefined);
}

function dropTablesOfVanishedPacks(store: Store): void {
  const tables = [SCORES, FRIENDS]
    .flatMap((kind) => store.keysOf(kind))
    .filter((it) => it.startsWith('pack-'));
  if (tables.length === 0) return;
  const packs = store.keysOf(OWN_PACK).map((id) => store.get(OWN_PACK, id));
  // Any table may be that of a pack that cannot be read.
  for (const table of tables)
    if (!packs.some((pack) => !pack || table.startsWith(`${pack.ranking}-`)))
      dropTable(store, table);
}

/** For the start of the game, when every maze is as stored and no edit can be undone any more. */
export function dropTablesOfVanishedMazes(store: Store): void {
  dropTablesOfVanishedPacks(store);
  const tables = [SCORES, FRIENDS].flatMap((kind) => store.keysOf(kind)).filter(layoutIn);
  if (tables.length === 0) return;
  const mazes = store.keysOf(OWN_MAZE).map((id) => store.get(OWN_MAZE, id));
  // Any table may be that of a maze that cannot be read.
  if (mazes.some((maze) => !maze?.layouts.some(Boolean))) return;
  const layouts = new Set(mazes.flatMap((maze) => maze!.layouts));
  for (const table of tables) if (!layouts.has(layoutIn(table)!)) dropTable(store, table);
}
