/** A strike marks its tiles first, and then spares nobody who is on them. */
import * as z from 'zod/mini';
import type { Tile } from '../../maze/maze';
import { hitHero, isAloft } from '../../rules/collisions';
import { sendHome } from '../../rules/crypt';
import { tileAt } from '../../rules/movement';
import { count, listOf, tile } from '../../rules/schema';
import type { World } from '../../rules/world';

export const MOST_TILES_STRUCK = 200;

/** Until `burnsAt`, on the play clock, it is only a warning. */
export const strike = z.object({ tiles: listOf(tile, MOST_TILES_STRUCK), burnsAt: count });
export type Strike = z.infer<typeof strike>;

export function isBurning({ clock }: World, { burnsAt }: Strike): boolean {
  return clock >= burnsAt;
}

export function strikeDown(world: World, tiles: readonly Tile[]): void {
  const { maze } = world.board;
  for (const ghost of world.ghosts)
    if (ghost.state === 'roaming' && tiles.includes(tileAt(maze, ghost))) sendHome(world, ghost);
  for (const hero of world.heroes)
    if (hero.caughtAt === null && !isAloft(hero) && tiles.includes(tileAt(maze, hero)))
      hitHero(world, hero, 'keeper');
}
