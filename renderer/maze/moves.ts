import { DIRECTIONS, DX, DY, opposite, type Direction } from './direction';
import { heightOf, kindAt, pointAt, type Maze, type Tile } from './maze';
import { otherEnd, passagesOf } from './passages';

export interface Abilities {
  /** How many levels up or down it can go without a ladder. */
  readonly climb: number;
  /** How many tiles it can pass over. */
  readonly leap: number;
  readonly passesDoors?: boolean;
}

export const WALKER: Abilities = { climb: 0, leap: 0 };
export const LEAPER: Abilities = { climb: 0, leap: 2 };
export const CLIMBER: Abilities = { climb: 3, leap: 0 };

/** One direction may offer two moves: a leap, and a step down to the ground it would pass over. */
export interface Way {
  readonly dir: Direction;
  readonly isLeap: boolean;
}

interface Move {
  to: Tile;
  /** Movement points. A move takes time in proportion. */
  cost: number;
}

const COST_PER_TILE = 1;
const COST_PER_LEVEL = { ladder: 2, climb: 3 };

/** By `direction + 4` for a leap, and `direction` otherwise. */
export const WAYS: readonly Way[] = [false, true].flatMap((isLeap) =>
  DIRECTIONS.map((dir) => ({ dir, isLeap })),
);

export function canStandOn(maze: Maze, tile: Tile, { passesDoors = false }: Abilities): boolean {
  const { footing } = kindAt(maze, tile);
  return footing === 'ground' || (footing === 'door' && passesDoors);
}

/** The tile next door, across the edge of the maze if need be. */
export function neighbour({ width, height }: Maze, tile: Tile, dir: Direction): Tile {
  const x = ((tile % width) + DX[dir] + width) % width;
  const y = (Math.floor(tile / width) + DY[dir] + height) % height;
  return y * width + x;
}

/** The one place that says which moves leave a tile and what they cost. */
function moveFrom(maze: Maze, from: Tile, { dir, isLeap }: Way, abilities: Abilities): Move | null {
  if (!canStandOn(maze, from, abilities)) return null;
  const move = isLeap
    ? leapFrom(maze, from, dir, abilities.leap)
    : stepFrom(maze, from, dir, abilities);
  if (!move) return null;
  const upstream = opposite(dir);
  if (kindAt(maze, from).stream === upstream || kindAt(maze, move.to).stream === upstream)
    return null;
  move.to = otherEnd(maze, move.to);
  return move.to === from ? null : move;
}

function stepFrom(maze: Maze, from: Tile, dir: Direction, abilities: Abilities): Move | null {
  const to = neighbour(maze, from, dir);
  if (to === from || !canStandOn(maze, to, abilities)) return null;
  const rise = Math.abs(heightOf(maze, to) - heightOf(maze, from));
  const by = kindAt(maze, from).isLadder || kindAt(maze, to).isLadder ? 'ladder' : 'climb';
  if (by === 'climb' && rise > abilities.climb) return null;
  return { to, cost: COST_PER_TILE + COST_PER_LEVEL[by] * rise };
}

/** Straight over gaps and lower ground to the starting height, and never across an edge. */
function leapFrom(maze: Maze, from: Tile, dir: Direction, reach: number): Move | null {
  let { x, y } = pointAt(maze, from);
  for (let passed = 0; passed <= reach; passed++) {
    x += DX[dir];
    y += DY[dir];
    if (x < 0 || y < 0 || x >= maze.width || y >= maze.height) return null;
    const to = y * maze.width + x;
    const { footing } = kindAt(maze, to);
    if (footing === 'wall' || footing === 'door') return null;
    const rise = heightOf(maze, to) - heightOf(maze, from);
    if (footing === 'gap' || rise < 0) continue;
    return rise === 0 && passed > 0 ? { to, cost: (passed + 1) * COST_PER_TILE } : null;
  }
  return null;
}

/** Both are indexed by `tile * wayCount + way`. A cost of 0 means that there is no move. */
export interface Moves {
  readonly to: Int32Array;
  readonly cost: Uint16Array;
}

/** Every answer of `moveFrom` for one kind of mover, looked up instead of worked out. */
export interface Lanes extends Moves {
  readonly tileCount: number;
  /** How many of `WAYS` it uses: 8 if it leaps, else 4. */
  readonly wayCount: number;
  /** The same moves run backwards: from where each ends, by its `wayBack`, to where it began. */
  readonly incoming: Moves;
  /** Whether every move is undone by its `wayBack`, at the same cost. */
  readonly isTwoWay: boolean;
  /** The only tiles at which a move ends far from where it was heading. */
  readonly passageEnds: readonly Tile[];
}

export function lanesOf(maze: Maze, abilities: Abilities): Lanes {
  const tileCount = maze.tiles.length;
  const wayCount = abilities.leap > 0 ? WAYS.length : DIRECTIONS.length;
  const to = new Int32Array(tileCount * wayCount);
  const cost = new Uint16Array(tileCount * wayCount);
  for (let tile = 0; tile < tileCount; tile++) {
    for (let way = 0; way < wayCount; way++) {
      const move = moveFrom(maze, tile, WAYS[way]!, abilities);
      if (!move) continue;
      to[tile * wayCount + way] = move.to;
      cost[tile * wayCount + way] = move.cost;
    }
  }
  const moves = { to, cost };
  const isTwoWay = isUndoable(moves, wayCount);
  const incoming = isTwoWay ? moves : runBackwards(moves, wayCount);
  const passageEnds = [...passagesOf(maze).keys()];
  return { tileCount, wayCount, to, cost, incoming, isTwoWay, passageEnds };
}

function isUndoable({ to, cost }: Moves, wayCount: number): boolean {
  for (let lane = 0; lane < to.length; lane++) {
    if (cost[lane] === 0) continue;
    const back = to[lane]! * wayCount + wayBack(lane % wayCount);
    if (cost[back] !== cost[lane] || to[back] !== ((lane / wayCount) | 0)) return false;
  }
  return true;
}

/** No two moves end on one tile by one way, so each has a place of its own. */
function runBackwards({ to, cost }: Moves, wayCount: number): Moves {
  const incoming = { to: new Int32Array(to.length), cost: new Uint16Array(to.length) };
  for (let lane = 0; lane < to.length; lane++) {
    if (cost[lane] === 0) continue;
    const back = to[lane]! * wayCount + wayBack(lane % wayCount);
    incoming.to[back] = (lane / wayCount) | 0;
    incoming.cost[back] = cost[lane]!;
  }
  return incoming;
}

/** `way` is an index into `WAYS`, so a plain direction is the step that way. */
export function costOf(lanes: Lanes, tile: Tile, way: number): number {
  return way < lanes.wayCount ? lanes.cost[tile * lanes.wayCount + way]! : 0;
}

export function isOpen(lanes: Lanes, tile: Tile, way: number): boolean {
  return costOf(lanes, tile, way) > 0;
}

export function leadsTo(lanes: Lanes, tile: Tile, way: number): Tile {
  return lanes.to[tile * lanes.wayCount + way]!;
}

export function leapWay(dir: Direction): number {
  return dir + DIRECTIONS.length;
}

/** The same kind of move in the opposite direction, which need not be open. */
export function wayBack(way: number): number {
  return way - WAYS[way]!.dir + opposite(WAYS[way]!.dir);
}

export function exitsOf(lanes: Lanes, tile: Tile): number[] {
  return [...WAYS.keys()].filter((way) => isOpen(lanes, tile, way));
}

/** The tile itself if a hero could stand there, else one beside it: walls look thinner than they are. */
export function nearestGround(maze: Maze, tile: Tile): Tile | null {
  const nearby = [tile, ...DIRECTIONS.map((dir) => neighbour(maze, tile, dir))];
  return nearby.find((candidate) => canStandOn(maze, candidate, WALKER)) ?? null;
}
