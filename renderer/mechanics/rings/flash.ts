/** A ring bites the ghosts inside it and near it, frightened or not. */
import { forEachInside, type Loop } from '../../maze/loops';
import type { Maze, Point, Tile } from '../../maze/maze';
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

/** Says of any place, in tenths, whether the flash gets there. */
export function coveredBy(maze: Maze, loop: Loop, reach: Tenths): (at: Point) => boolean {
  const inside = new Set<Tile>();
  forEachInside(maze.width, loop, (tile) => inside.add(tile));
  const line = loop.map((tile) => centreOf(maze, tile));
  return (at) =>
    inside.has(tileAt(maze, at)) || line.some((point) => squaredDistance(point, at) <= reach ** 2);
}

/** Those in the crypt are out of its reach. */
function ghostsInFlash({ board: { maze }, ghosts }: World, loop: Loop, reach: Tenths): Ghost[] {
  const isCovered = coveredBy(maze, loop, reach);
  return ghosts.filter((it) => (it.state === 'roaming' || it.state === 'perched') && isCovered(it));
}

/** Returns how many it bit. Each is worth more than the last, as on one pumpkin. */
export function flash(world: World, hero: Hero, loop: Loop, reach: Tenths): number {
  const ghosts = ghostsInFlash(world, loop, reach);
  if (ghosts.length > 0 && frightTicksLeft(world) === 0) world.bitesThisFright = 0;
  for (const ghost of ghosts) bite(world, hero, ghost);
  return ghosts.length;
}
