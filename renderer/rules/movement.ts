import { DX, DY, isHorizontal, LEFT, opposite, UP } from '../maze/direction';
import { pointAt, type Maze, type Point, type Tile } from '../maze/maze';
import { costOf, isOpen, leapWay, WAYS, type Lanes } from '../maze/moves';
import { otherEnd } from '../maze/passages';
import { STEPS_PER_TILE, type Tenths } from './units';
import type { Actor } from './actors';

export function centreOf(maze: Maze, tile: Tile): Point {
  const { x, y } = pointAt(maze, tile);
  return { x: x * STEPS_PER_TILE, y: y * STEPS_PER_TILE };
}

/**
 * Callers add their own fields with `Object.assign`. A spread would give copies shapes of their own,
 * and V8 is several times slower over objects of many shapes.
 */
export function actorAt(maze: Maze, tile: Tile): Actor {
  const actor: Actor = { x: 0, y: 0, dir: LEFT, stride: 0, effort: 0, leapSteps: 0, stepsLeapt: 0 };
  putOn(actor, maze, tile);
  return actor;
}

/** Not copied from a `Point`: V8 keeps those as floats once any has held one, and `%` then crawls. */
export function putOn(actor: Actor, { width }: Maze, tile: Tile): void {
  actor.x = (tile % width) * STEPS_PER_TILE;
  actor.y = ((tile / width) | 0) * STEPS_PER_TILE;
}

/** `| 0` keeps V8 to whole numbers here, even after it has been given a `Point` of floats. */
export function isAtCentre({ x, y }: Point): boolean {
  return (((x | 0) % STEPS_PER_TILE) | ((y | 0) % STEPS_PER_TILE)) === 0;
}

/** The tile whose centre is nearest. */
export function tileAt({ width, height }: Maze, { x, y }: Point): Tile {
  const column = ((x + STEPS_PER_TILE / 2) / STEPS_PER_TILE) | 0;
  const row = ((y + STEPS_PER_TILE / 2) / STEPS_PER_TILE) | 0;
  // Half way through a tunnel, the nearest centre is on the opposite edge.
  return (row === height ? 0 : row) * width + (column === width ? 0 : column);
}

export function isLeaping(actor: Actor): boolean {
  return actor.leapSteps > 0;
}

/** After a step: whether the move is over. A leap passes over centres without stopping. */
export function hasArrived(actor: Actor): boolean {
  return isLeaping(actor) ? actor.stepsLeapt === actor.leapSteps : isAtCentre(actor);
}

export function stepsIntoMove(actor: Actor): Tenths {
  if (isLeaping(actor)) return actor.stepsLeapt;
  const { x, y, dir } = actor;
  // Nothing here is negative: a remainder of -0 would make V8 do all of it in floats.
  const past = (isHorizontal(dir) ? x : y) % STEPS_PER_TILE;
  return past > 0 && (dir === UP || dir === LEFT) ? STEPS_PER_TILE - past : past;
}

export function stepsToGo(actor: Actor): Tenths {
  return actor.effort === 0 ? 0 : (actor.leapSteps || STEPS_PER_TILE) - stepsIntoMove(actor);
}

/** Where the move under way began; for an actor standing still, where it stands. */
export function tileBehind(maze: Maze, actor: Actor): Tile {
  return tileAlong(maze, actor, -stepsIntoMove(actor));
}

/** Where the move under way ends, beyond any passage; for an actor standing still, where it stands. */
export function tileAhead(maze: Maze, actor: Actor): Tile {
  const tile = tileEntered(maze, actor);
  return actor.effort === 0 ? tile : otherEnd(maze, tile);
}

/** The tile that the move under way goes onto, short of any passage. */
export function tileEntered(maze: Maze, actor: Actor): Tile {
  return tileAlong(maze, actor, stepsToGo(actor));
}

/** Whether the move under way could be made in the other direction too. */
export function canGoBack(maze: Maze, lanes: Lanes, actor: Actor): boolean {
  if (lanes.isTwoWay) return true;
  const back = opposite(actor.dir);
  return isOpen(lanes, tileEntered(maze, actor), isLeaping(actor) ? leapWay(back) : back);
}

function tileAlong(maze: Maze, { x, y, dir }: Actor, steps: number): Tile {
  return tileAt(maze, {
    x: wrap(x + DX[dir] * steps, maze.width * STEPS_PER_TILE),
    y: wrap(y + DY[dir] * steps, maze.height * STEPS_PER_TILE),
  });
}

/** From a centre, by an open way (an index into `WAYS`). */
export function setOff(actor: Actor, lanes: Lanes, tile: Tile, way: number): void {
  const { dir, isLeap } = WAYS[way]!;
  const cost = costOf(lanes, tile, way);
  actor.dir = dir;
  // A leap costs a point for each tile it covers, so it goes at a walking pace.
  actor.effort = isLeap ? 1 : cost;
  actor.leapSteps = isLeap ? cost * STEPS_PER_TILE : 0;
  actor.stepsLeapt = 0;
}

export function stop(actor: Actor): void {
  actor.effort = actor.stride = actor.leapSteps = actor.stepsLeapt = 0;
}

/** Between centres, and only if it `canGoBack`. */
export function reverse(actor: Actor): void {
  actor.dir = opposite(actor.dir);
  actor.stride = 0;
}

export function wrap(position: Tenths, span: Tenths): Tenths {
  if (position < 0) return position + span;
  return position === span ? 0 : position;
}
