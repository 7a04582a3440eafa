/** Finding the parcels around a place, and whoever is within reach of one. */
import { pointAt, TILE, type Maze, type Point, type Size, type Tile } from '../../../maze/maze';
import { centreOf } from '../../../rules/movement';
import { squaredDistance } from '../../../rules/targets';
import type { Tenths } from '../../../rules/units';
import type { Hero, World } from '../../../rules/world';

/** Those of a disc that are on the land, each with the square of its distance from the middle. */
export function parcelsAround(size: Size, middle: Tile, radius: number): [Tile, number][] {
  const { x, y } = pointAt(size, middle);
  const parcels: [Tile, number][] = [];
  for (let row = Math.max(0, y - radius); row <= Math.min(size.height - 1, y + radius); row++) {
    for (let col = Math.max(0, x - radius); col <= Math.min(size.width - 1, x + radius); col++) {
      const squared = (col - x) ** 2 + (row - y) ** 2;
      if (squared <= rimOf(radius)) parcels.push([row * size.width + col, squared]);
    }
  }
  return parcels;
}

/** The square of a radius and a half, rounded down: a disc with no lone parcel at each pole. */
export function rimOf(radius: number): number {
  return radius * (radius + 1);
}

const GROUND: readonly string[] = [TILE.floor, TILE.sweet, TILE.pumpkin];

/** The open ground on a disc's outermost two rings. */
export function groundAround(maze: Maze, middle: Tile, radius: number): Tile[] {
  return parcelsAround(maze, middle, radius)
    .filter(([tile, squared]) => squared > rimOf(radius - 2) && GROUND.includes(maze.tiles[tile]!))
    .map(([tile]) => tile);
}

/** As the crow flies. The first, of two as near. */
export function nearestTo(size: Size, from: Tile, tiles: readonly Tile[]): Tile | undefined {
  const away = (tile: Tile): number => squaredDistance(pointAt(size, tile), pointAt(size, from));
  return tiles.length === 0 ? undefined : tiles.reduce((a, b) => (away(b) < away(a) ? b : a));
}

export function isWithin(a: Point, b: Point, range: Tenths): boolean {
  return squaredDistance(a, b) <= range * range;
}

export function heroWithin({ board, heroes }: World, tile: Tile, range: Tenths): Hero | undefined {
  const centre = centreOf(board.maze, tile);
  return heroes.find((hero) => hero.caughtAt === null && isWithin(hero, centre, range));
}
