import { isHorizontal, LEFT, UP } from '../maze/direction';
import type { Maze } from '../maze/maze';
import { otherEnd } from '../maze/passages';
import type { Actor } from './actors';
import { hasArrived, isLeaping, putOn, tileAt, wrap } from './movement';
import { STEPS_PER_TILE, STRIDE, type Speed } from './units';
import type { World } from './world';

/**
 * How everything moves: its speed for the tick is added up, and taken a step at a time, so that no
 * speed can skip a centre or jump over another actor. `afterStep` says whether it may take another.
 */
export function travel<A extends Actor>(
  world: World,
  actor: A,
  speed: Speed,
  afterStep: (world: World, actor: A) => boolean,
): void {
  if (actor.effort === 0) return;
  actor.stride += speed;
  while (takeStep(world, actor)) if (!afterStep(world, actor)) return;
}

/** If its stride has come to one. The core loops on this itself, since V8 cannot inline `afterStep`. */
export function takeStep(world: World, actor: Actor): boolean {
  const needed = STRIDE * actor.effort;
  if (needed === 0 || actor.stride < needed || world.phase !== 'playing') return false;
  const { maze, lanes } = world.board;
  actor.stride -= needed;
  if (isLeaping(actor)) actor.stepsLeapt++;
  const by = actor.dir === UP || actor.dir === LEFT ? -1 : 1;
  if (isHorizontal(actor.dir)) actor.x = wrap(actor.x + by, maze.width * STEPS_PER_TILE);
  else actor.y = wrap(actor.y + by, maze.height * STEPS_PER_TILE);
  if (lanes.passageEnds.length > 0 && hasArrived(actor)) goThroughPassage(actor, maze);
  return true;
}

function goThroughPassage(actor: Actor, maze: Maze): void {
  const tile = tileAt(maze, actor);
  const end = otherEnd(maze, tile);
  if (end !== tile) putOn(actor, maze, end);
}
