/** Who is on which tile: the broad phase of collisions, for mazes with a crowd in them. */
import type { Maze, Point, Tile } from '../maze/maze';
import { tileAt } from './movement';
import { STEPS_PER_TILE } from './units';

const NOBODY = -1;
const NO_NEIGHBOURS: readonly number[] = [];

/** One kind of actor, each known by a small number. Those on one tile form a linked list. */
export interface Occupants {
  readonly maze: Maze;
  /** By tile. */
  readonly first: Int16Array;
  /** Both by actor. */
  readonly next: number[];
  readonly tiles: Tile[];
}

/** Heroes go by seat and ghosts by index. It needs a walled maze: it does not look down tunnels. */
export interface Occupancy {
  readonly heroes: Occupants;
  readonly ghosts: Occupants;
}

export function emptyOccupancy(maze: Maze): Occupancy {
  const nobody = (): Occupants => ({
    maze,
    first: new Int16Array(maze.tiles.length).fill(NOBODY),
    next: [],
    tiles: [],
  });
  return { heroes: nobody(), ghosts: nobody() };
}

/** An actor between two tiles belongs to the nearer one only. */
export function occupy({ maze, first, next, tiles }: Occupants, actor: number, at: Point): void {
  const from = tiles[actor];
  const to = tileAt(maze, at);
  if (from === to) return;
  if (from !== undefined) {
    let before = first[from]!;
    if (before === actor) first[from] = next[actor]!;
    else {
      while (next[before] !== actor) before = next[before]!;
      next[before] = next[actor]!;
    }
  }
  next[actor] = first[to]!;
  first[to] = actor;
  tiles[actor] = to;
}

/**
 * Everyone whose box could overlap one at this point, in order, so that the order of arriving on a
 * tile decides nothing. Boxes overlap only up to half a tile apart, which is within 2×2 tiles.
 */
export function neighboursOf({ maze, first, next }: Occupants, { x, y }: Point): readonly number[] {
  const corner = ((y / STEPS_PER_TILE) | 0) * maze.width + ((x / STEPS_PER_TILE) | 0);
  let found: number[] | undefined;
  for (let row = corner; row <= corner + maze.width; row += maze.width) {
    for (let tile = row; tile <= row + 1; tile++) {
      for (let actor = first[tile]!; actor !== NOBODY; actor = next[actor]!) {
        (found ??= []).push(actor);
      }
    }
  }
  return found?.sort((a, b) => a - b) ?? NO_NEIGHBOURS;
}
