/** Closed ways over a grid: finding them by keeping a hand on the wall, and telling what they hold. */
import { DX, DY, type Direction } from './direction';
import type { Tile } from './maze';

/** Tiles in order, each next to the last and none twice. The end joins the beginning. */
export type Loop = readonly Tile[];

/** The ways out of a tile, a bit a direction. Each can be gone back along, and none crosses an edge. */
export type Links = (tile: Tile) => number;

export function beside(width: number, tile: Tile, dir: Direction): Tile {
  return tile + DY[dir] * width + DX[dir];
}

/** Of right, ahead, left and back, the first way out. */
export function rightmostWay(ways: number, heading: Direction): Direction | undefined {
  for (let turn = 3; turn < 7; turn++) {
    const dir = ((heading + turn) % 4) as Direction;
    if (ways & (1 << dir)) return dir;
  }
  return undefined;
}

/**
 * Walks once round whatever is on the right, and returns the loops that the walk is made of. Ways that
 * it goes up and comes back down are in none of them.
 */
export function loopsRound(
  width: number,
  links: Links,
  start: Tile,
  first: Direction,
  onStep?: (from: Tile, dir: Direction) => void,
): Loop[] {
  const loops: Loop[] = [];
  const walked = [start];
  const places = new Map([[start, 0]]);
  let [tile, dir] = [start, first];
  do {
    onStep?.(tile, dir);
    tile = beside(width, tile, dir);
    dir = rightmostWay(links(tile), dir)!;
    const place = places.get(tile);
    if (place === undefined) places.set(tile, walked.push(tile) - 1);
    else {
      const since = walked.splice(place + 1);
      for (const it of since) places.delete(it);
      if (since.length > 1) loops.push([tile, ...since]);
    }
  } while (tile !== start || dir !== first);
  return loops;
}

/** As it is seen on the screen. */
export function isClockwise(width: number, loop: Loop): boolean {
  let area = 0;
  loop.forEach((tile, i) => {
    const step = loop[(i + 1) % loop.length]! - tile;
    if (Math.abs(step) === width) area += Math.sign(step) * (tile % width);
  });
  return area > 0;
}

/**
 * Every tile inside the loop, and some that are on it. A row is inside between the first and second
 * places where the loop leaves it downwards, then the third and fourth, and so on.
 */
export function forEachInside(width: number, loop: Loop, visit: (tile: Tile) => void): void {
  const crossings: Tile[] = [];
  loop.forEach((tile, i) => {
    const next = loop[(i + 1) % loop.length]!;
    if (Math.abs(next - tile) === width) crossings.push(Math.min(tile, next));
  });
  crossings.sort((a, b) => a - b);
  for (let i = 0; i < crossings.length; i += 2)
    for (let tile = crossings[i]! + 1; tile < crossings[i + 1]!; tile++) visit(tile);
}
