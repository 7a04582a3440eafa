/**
 * Heroes share one screen. In a maze that scrolls, its edge holds them together, and they go through
 * a tunnel or a passage as one.
 */
import { DX, DY } from '../maze/direction';
import { scrolls, type Maze, type Point, type Size, type Tile } from '../maze/maze';
import { otherEnd } from '../maze/passages';
import { centreOf, putOn, stop, tileAt } from './movement';
import { STEPS_PER_TILE } from './units';
import type { Hero, World } from './world';

/** In tenths: as far apart as they can be and all be in view, with the camera zoomed right out. */
export const LEASH: Size = { width: 420, height: 230 };
/** How near the others have to be for a hero to take them through. It is more than any leap. */
const HUDDLE: Size = { width: 80, height: 80 };

export function isWithin({ width, height }: Size, a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) <= width && Math.abs(a.y - b.y) <= height;
}

/** Whether going to the tile would take the hero out of view of another, or farther out. */
export function strainsLeash({ board: { maze }, heroes }: World, hero: Hero, tile: Tile): boolean {
  if (heroes.length === 1 || !scrolls(maze)) return false;
  const to = centreOf(maze, tile);
  const goesThrough = !isWithin(HUDDLE, hero, to);
  const strains = (other: Point, axis: 'x' | 'y', length: number): boolean =>
    Math.abs(to[axis] - other[axis]) > Math.max(length, Math.abs(hero[axis] - other[axis]));
  return heroes.some(
    (other) =>
      other !== hero &&
      !(goesThrough && isWithin(HUDDLE, hero, other)) &&
      (strains(other, 'x', LEASH.width) || strains(other, 'y', LEASH.height)),
  );
}

/** For a hero who has just reached a centre: brings along anyone left at the far end of a tunnel. */
export function pullOthersThrough({ board: { maze }, heroes }: World, hero: Hero): void {
  if (heroes.length === 1 || !scrolls(maze) || !hasComeThrough(maze, hero)) return;
  for (const other of heroes) {
    if (isWithin(LEASH, hero, other)) continue;
    putOn(other, maze, tileAt(maze, hero));
    stop(other);
    other.dir = hero.dir;
  }
}

function hasComeThrough(maze: Maze, hero: Hero): boolean {
  const tile = tileAt(maze, hero);
  const x = hero.x / STEPS_PER_TILE - DX[hero.dir];
  const y = hero.y / STEPS_PER_TILE - DY[hero.dir];
  return x < 0 || y < 0 || x >= maze.width || y >= maze.height || otherEnd(maze, tile) !== tile;
}
