/**
 * The one tick that every mode runs. What is particular to a night acts through its schedule. An empty
 * list is passed over before `runAll`, because V8 compiles nothing for a branch that is never taken.
 */
import { advanceChase } from './chase';
import type { Commands } from './command';
import { runAll, type Schedule } from './moments';
import { tileAt } from './movement';
import { takeCommands } from './players';
import { FREEZE_TICKS } from './tuning';
import { enterPhase, isOver, type World } from './world';

/** What follows a death or a cleared night. It is asked on each tick until it changes the phase. */
export type Sequel<G> = (game: G, after: 'death' | 'cleared') => void;

/** Afterwards `game.events` holds what happened in it. Once the game is over, nothing does. */
export function advance<G extends World>(game: G, given: Commands, sequel: Sequel<G>): void {
  if (game.events.length > 0) game.events = [];
  if (isOver(game)) return;
  const { beforeTick, onCommands } = game.schedule;
  let commands = given;
  for (let i = 0; i < beforeTick.length; i++) commands = beforeTick[i]!(commands);
  game.tick++;
  takeCommands(game, commands);
  for (let i = 0; i < onCommands.length; i++) onCommands[i]!(given);

  if (game.phase === 'playing') play(game, commands);
  else waitOutFreeze(game, sequel);
  // A new night has brought a new schedule.
  if (game.schedule.afterTick.length > 0) runAll(game.schedule.afterTick);
  if (game.schedule.answer.length > 0) runAll(game.schedule.answer);
}

function play(world: World, commands: Commands): void {
  const { schedule } = world;
  if (schedule.beforeMoves.length > 0) runAll(schedule.beforeMoves);
  if (schedule.afterMove.length > 0) chaseAndFollow(world, commands);
  else advanceChase(world, commands);
  runAfterMoves(schedule);
  if (world.phase !== 'playing') return;
  runWhilePlaying(schedule);
  if (world.phase !== 'playing') return;
  if (isWon(world)) clearNight(world);
  else if (schedule.lastly.length > 0) runAll(schedule.lastly);
}

function runAfterMoves({ afterMoves }: Schedule): void {
  for (let i = 0; i < afterMoves.length; i++) afterMoves[i]!.act(afterMoves[i]!.self);
}

function runWhilePlaying({ whilePlaying }: Schedule): void {
  for (let i = 0; i < whilePlaying.length; i++) whilePlaying[i]!.act(whilePlaying[i]!.self);
}

/** A hero who only comes in during the moves has come from nowhere. */
function chaseAndFollow(world: World, commands: Commands): void {
  const before = new Map(world.heroes.map((hero) => [hero, tileAt(world.board.maze, hero)]));
  advanceChase(world, commands);
  for (const [hero, from] of before)
    if (world.heroes.includes(hero)) for (const act of world.schedule.afterMove) act(hero, from);
}

export function isWon({ schedule: { isMet } }: World): boolean {
  for (let i = 0; i < isMet.length; i++) if (!isMet[i]!.act(isMet[i]!.self)) return false;
  return isMet.length > 0;
}

export function clearNight(world: World): void {
  const exit = world.schedule.exitTaken.map((ask) => ask()).find(Boolean);
  enterPhase(world, 'cleared');
  world.events.push({ type: 'night-cleared' });
  for (const act of world.schedule.onCleared) act(exit);
}

function waitOutFreeze<G extends World>(game: G, sequel: Sequel<G>): void {
  const { phase, tuning, tick, phaseStartedAt } = game;
  if (phase === 'death' || phase === 'cleared') {
    if (tick - phaseStartedAt >= FREEZE_TICKS[phase]) sequel(game, phase);
    return;
  }
  const ticks = phase === 'bite' ? tuning.biteFreezeTicks : tuning.readyTicks;
  if (tick >= (phase === 'surge' ? game.surgeEndsAt : phaseStartedAt + ticks))
    enterPhase(game, 'playing');
}
