import { turnBack } from './ghost-steering';
import { GHOST_KINDS } from './targets';
import { FRIGHT_WARNING_TICKS } from './tuning';
import type { Ticks } from './units';
import type { Ghost, World } from './world';

export function frightTicksLeft(world: World): Ticks {
  return Math.max(0, world.frightEndsAt - world.clock);
}

/** Frightens ghosts in the crypt too. Only eyes have nothing left to fear. */
export function startFright(world: World): void {
  world.frightEndsAt = world.clock + world.tuning.frightTicks;
  world.bitesThisFright = 0;
  for (const ghost of world.ghosts) frighten(world, ghost);
}

/** Until `frightEndsAt`, which is for the caller to set. */
export function frighten(world: World, ghost: Ghost): void {
  if (ghost.state === 'eyes' || ghost.frightened || GHOST_KINDS[ghost.kind].isFearless) return;
  ghost.frightened = true;
  turnBack(world, ghost);
}

export function wearOffFright(world: World): void {
  const left = world.frightEndsAt - world.clock;
  if (left === FRIGHT_WARNING_TICKS) warnOfFrightEnding(world);
  if (left === 0) endFright(world);
}

function warnOfFrightEnding({ ghosts, events }: World): void {
  if (ghosts.some((ghost) => ghost.frightened)) events.push({ type: 'fright-ending' });
}

function endFright({ ghosts }: World): void {
  for (const ghost of ghosts) ghost.frightened = false;
}
