import { DIRECTIONS, DX, DY, type Direction } from './direction';
import { heightOf, TILE, type Maze, type Tile } from './maze';

export interface Abilities {
  passesDoors: boolean;
}

export interface Move {
  to: Tile;
  /** Movement points. A move costs the same both ways, and takes time in proportion. */
  cost: number;
}

const WALK_COST = 1;
const LADDER_COST_PER_LEVEL = 2;

function canStandOn(maze: Maze, tile: Tile, abilities: Abilities): boolean {
  const kind = maze.tiles[tile];
  return kind === TILE.door ? abilities.passesDoors : kind !== TILE.wall && kind !== TILE.gap;
}

/** The tile next door, across the edge of the maze if need be. */
export function neighbour({ width, height }: Maze, tile: Tile, dir: Direction): Tile {
  const x = ((tile % width) + DX[dir] + width) % width;
  const y = (Math.floor(tile / width) + DY[dir] + height) % height;
  return y * width + x;
}

/** The one place that says which moves leave a tile and what they cost. */
function moveFrom(maze: Maze, from: Tile, dir: Direction, abilities: Abilities): Move | null {
  const to = neighbour(maze, from, dir);
  if (to === from || !canStandOn(maze, from, abilities) || !canStandOn(maze, to, abilities)) {
    return null;
  }
  const rise = Math.abs(heightOf(maze, to) - heightOf(maze, from));
  const byLadder = maze.tiles[from] === TILE.ladder || maze.tiles[to] === TILE.ladder;
  if (rise > 0 && !byLadder) return null;
  return { to, cost: WALK_COST + LADDER_COST_PER_LEVEL * rise };
}

/** Every answer of `moveFrom` for one kind of mover, looked up instead of worked out. */
export interface Lanes {
  readonly tileCount: number;
  /** Both are indexed by `tile * 4 + direction`. */
  readonly to: Int32Array;
  readonly cost: Uint8Array;
}

export function lanesOf(maze: Maze, abilities: Abilities): Lanes {
  const tileCount = maze.tiles.length;
  const to = new Int32Array(tileCount * 4);
  const cost = new Uint8Array(tileCount * 4);
  for (let tile = 0; tile < tileCount; tile++) {
    for (const dir of DIRECTIONS) {
      const move = moveFrom(maze, tile, dir, abilities);
      if (!move) continue;
      to[tile * 4 + dir] = move.to;
      cost[tile * 4 + dir] = move.cost;
    }
  }
  return { tileCount, to, cost };
}

/** Zero where there is no move. */
export function costOf(lanes: Lanes, tile: Tile, dir: Direction): number {
  return lanes.cost[tile * 4 + dir]!;
}

export function isOpen(lanes: Lanes, tile: Tile, dir: Direction): boolean {
  return costOf(lanes, tile, dir) > 0;
}

export function leadsTo(lanes: Lanes, tile: Tile, dir: Direction): Tile {
  return lanes.to[tile * 4 + dir]!;
}

export function exitsOf(lanes: Lanes, tile: Tile): Direction[] {
  return DIRECTIONS.filter((dir) => isOpen(lanes, tile, dir));
}
