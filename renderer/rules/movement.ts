import { DX, DY, isHorizontal, LEFT, opposite, type Direction } from '../maze/direction';
import { placeOf, type Maze, type Point, type Tile } from '../maze/maze';
import { costOf, neighbour, type Lanes } from '../maze/moves';
import { STEPS_PER_TILE, STRIDE, type Tenths } from './units';
import type { Actor } from './world';

export function centreOf(maze: Maze, tile: Tile): Point {
  const { x, y } = placeOf(maze, tile);
  return { x: x * STEPS_PER_TILE, y: y * STEPS_PER_TILE };
}

export function actorAt(maze: Maze, tile: Tile): Actor {
  return { ...centreOf(maze, tile), dir: LEFT, stride: 0, effort: 0 };
}

export function isAtCentre({ x, y }: Point): boolean {
  return x % STEPS_PER_TILE === 0 && y % STEPS_PER_TILE === 0;
}

/** The tile whose centre is nearest. */
export function tileAt({ width, height }: Maze, { x, y }: Point): Tile {
  const column = ((x + STEPS_PER_TILE / 2) / STEPS_PER_TILE) | 0;
  const row = ((y + STEPS_PER_TILE / 2) / STEPS_PER_TILE) | 0;
  return (row % height) * width + (column % width);
}

export function stepsPastCentre({ x, y, dir }: Actor): Tenths {
  const along = isHorizontal(dir) ? x * DX[dir] : y * DY[dir];
  return ((along % STEPS_PER_TILE) + STEPS_PER_TILE) % STEPS_PER_TILE;
}

/** The centre that the actor is on, or else the one it last left. */
export function tileBehind(maze: Maze, actor: Actor): Tile {
  const steps = stepsPastCentre(actor);
  return tileAt(maze, { x: actor.x - DX[actor.dir] * steps, y: actor.y - DY[actor.dir] * steps });
}

/** The centre that the actor is on, or else the one it comes to next. */
export function tileAhead(maze: Maze, actor: Actor): Tile {
  const behind = tileBehind(maze, actor);
  return isAtCentre(actor) ? behind : neighbour(maze, behind, actor.dir);
}

/** From a centre. With no move that way, the actor stops and faces it. */
export function setOff(actor: Actor, lanes: Lanes, tile: Tile, dir: Direction): void {
  actor.dir = dir;
  actor.effort = costOf(lanes, tile, dir);
  if (actor.effort === 0) actor.stride = 0;
}

export function stop(actor: Actor): void {
  actor.effort = 0;
  actor.stride = 0;
}

/** Between centres only, where the way back is always open. */
export function reverse(actor: Actor): void {
  actor.dir = opposite(actor.dir);
  actor.stride = 0;
}

/**
 * Takes one step if the actor's speed has added up to one. Callers add the speed once a tick and
 * then loop on this, so no speed can skip a centre or jump over another actor.
 */
export function tryStep(actor: Actor, { width, height }: Maze): boolean {
  const needed = STRIDE * actor.effort;
  if (needed === 0 || actor.stride < needed) return false;
  actor.stride -= needed;
  actor.x = wrap(actor.x + DX[actor.dir], width * STEPS_PER_TILE);
  actor.y = wrap(actor.y + DY[actor.dir], height * STEPS_PER_TILE);
  return true;
}

function wrap(position: Tenths, span: Tenths): Tenths {
  if (position < 0) return position + span;
  return position === span ? 0 : position;
}
