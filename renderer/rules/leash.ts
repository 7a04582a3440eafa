/** Heroes share one screen. In a maze that scrolls, its edge holds them together. */
import { scrolls, type Point, type Size, type Tile } from '../maze/maze';
import { centreOf } from './movement';
import type { Hero, World } from './world';

/** In tenths: as far apart as they can be and all be in view, with the camera zoomed right out. */
export const LEASH: Size = { width: 420, height: 230 };

/** Whether going to the tile would take the hero out of view of another, or farther out. */
export function strainsLeash({ board: { maze }, heroes }: World, hero: Hero, tile: Tile): boolean {
  if (heroes.length === 1 || !scrolls(maze)) return false;
  const to = centreOf(maze, tile);
  const strains = (other: Point, axis: 'x' | 'y', length: number): boolean =>
    Math.abs(to[axis] - other[axis]) > Math.max(length, Math.abs(hero[axis] - other[axis]));
  return heroes.some(
    (other) =>
      other !== hero && (strains(other, 'x', LEASH.width) || strains(other, 'y', LEASH.height)),
  );
}
