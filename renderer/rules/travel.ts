import type { Board } from '../maze/board';
import { DX, DY } from '../maze/direction';
import type { Maze } from '../maze/maze';
import { otherEnd } from '../maze/passages';
import type { Actor, Ghost, Hero } from './actors';
import { hasArrived, isLeaping, putOn, tileAt, wrap } from './movement';
import { percentOf, STEPS_PER_TILE, STRIDE, type Speed } from './units';
import type { World } from './world';

/** What mechanics make of an actor's speed just now, as a percentage. */
export function paceOf({ schedule }: World, actor: Hero | Ghost): number {
  let pace = 100;
  for (let i = 0; i < schedule.paceOf.length; i++) pace = schedule.paceOf[i]!(pace, actor);
  return pace;
}

/** The same, while time itself runs at `time` percent. */
export function paceAt(world: World, actor: Hero | Ghost, time: number): number {
  return world.schedule.paceOf.length === 0 ? time : percentOf(paceOf(world, actor), time);
}

/** For what moves by itself: a percentage of a hero's speed, as time is running just now. */
export function shareOfHeroSpeed({ tuning, schedule }: World, percent: number): Speed {
  const time = schedule.paceOfTime.reduce((pace, act) => act(pace), 100);
  return percentOf(percentOf(tuning.heroSpeed, percent), time);
}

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
  while (isStepDue(actor) && world.phase === 'playing') {
    takeStep(world.board, actor);
    if (!afterStep(world, actor)) return;
  }
}

/** Whether its stride has come to one. The core loops on this itself, since V8 cannot inline `afterStep`. */
export function isStepDue({ stride, effort }: Actor): boolean {
  return stride >= STRIDE * effort && effort > 0;
}

export function takeStep({ maze, lanes }: Board, actor: Actor): void {
  actor.stride -= STRIDE * actor.effort;
  if (isLeaping(actor)) actor.stepsLeapt++;
  actor.x = wrap(actor.x + DX[actor.dir], maze.width * STEPS_PER_TILE);
  actor.y = wrap(actor.y + DY[actor.dir], maze.height * STEPS_PER_TILE);
  if (lanes.passageEnds.length > 0) goThroughPassage(actor, maze);
}

function goThroughPassage(actor: Actor, maze: Maze): void {
  if (!hasArrived(actor)) return;
  const tile = tileAt(maze, actor);
  const end = otherEnd(maze, tile);
  if (end !== tile) putOn(actor, maze, end);
}
