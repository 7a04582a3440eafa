/** Which score tables still have a maze. */
import { OWN_MAZE } from './own-mazes';
import { FRIENDS, layoutIn, SCORES } from './scores';
import type { Store } from './store';

/** Whether it is that of a maze in the workshop or its bin, as saved or as drafted. */
export function isOwnLayout(store: Store, layout: string): boolean {
  return store.keysOf(OWN_MAZE).some((id) => store.get(OWN_MAZE, id)?.layouts.includes(layout));
}

/** For the start of the game, when every maze is as stored and no edit can be undone any more. */
export function dropTablesOfVanishedMazes(store: Store): void {
  const tables = [SCORES, FRIENDS].flatMap((kind) => store.keysOf(kind)).filter(layoutIn);
  if (tables.length === 0) return;
  const mazes = store.keysOf(OWN_MAZE).map((id) => store.get(OWN_MAZE, id));
  // Any table may be that of a maze that cannot be read.
  if (mazes.some((maze) => !maze?.layouts.some(Boolean))) return;
  const layouts = new Set(mazes.flatMap((maze) => maze!.layouts));
  for (const table of tables)
    if (!layouts.has(layoutIn(table)!))
      for (const kind of [SCORES, FRIENDS]) store.change(kind, table, () => undefined);
}
