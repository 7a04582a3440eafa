/** How every mode's tick begins, and how its freezes end. */
import type { Commands } from './command';
import { takeCommands } from './players';
import { FREEZE_TICKS } from './tuning';
import { enterPhase, isOver, type World } from './world';

/** Returns false, with nothing done but the last events forgotten, once the game is over. */
export function beginTick(world: World, commands: Commands): boolean {
  if (world.events.length > 0) world.events = [];
  if (isOver(world)) return false;
  world.tick++;
  takeCommands(world, commands);
  return true;
}

/** Goes back to play after "ready" or a bite. What follows the other two is for the mode to say. */
export function waitOutFreeze(world: World): 'death' | 'cleared' | null {
  const { phase, tuning } = world;
  const frozenFor = world.tick - world.phaseStartedAt;
  if (phase === 'death' || phase === 'cleared')
    return frozenFor < FREEZE_TICKS[phase] ? null : phase;
  if (frozenFor >= (phase === 'bite' ? tuning.biteFreezeTicks : tuning.readyTicks))
    enterPhase(world, 'playing');
  return null;
}
