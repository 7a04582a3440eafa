/** A ring bites the ghosts inside it and near it, frightened or not. */
import { forEachInside, type Loop } from '../../maze/loops';
import type { Tile } from '../../maze/maze';
import { bite } from '../../rules/collisions';
import { frightTicksLeft } from '../../rules/fright';
import { centreOf, tileAt } from '../../rules/movement';
import { squaredDistance } from '../../rules/targets';
import type { Tenths } from '../../rules/units';
import type { Ghost, Hero, World } from '../../rules/world';
import type { RingTuning } from './state';

export function flashReachOf({ flash: { least, perTile, most } }: RingTuning, loop: Loop): Tenths {
  return Math.min(most, least + perTile * loop.length);
}

/** Those in the crypt are out of its reach. */
function ghostsInFlash({ board: { maze }, ghosts }: World, loop: Loop, reach: Tenths): Ghost[] {
  const inside = new Set<Tile>();
  forEachInside(maze.width, loop, (tile) => inside.add(tile));
  const line = loop.map((tile) => centreOf(maze, tile));
  return ghosts.filter(
    (ghost) =>
      ghost.state === 'roaming' &&
      (inside.has(tileAt(maze, ghost)) ||
        line.some((point) => squaredDistance(point, ghost) <= reach ** 2)),
  );
}

/** Returns how many it bit. Each is worth more than the last, as on one pumpkin. */
export function flash(world: World, hero: Hero, loop: Loop, reach: Tenths): number {
  const ghosts = ghostsInFlash(world, loop, reach);
  if (ghosts.length > 0 && frightTicksLeft(world) === 0) world.bitesThisFright = 0;
  for (const ghost of ghosts) bite(world, hero, ghost);
  return ghosts.length;
}
