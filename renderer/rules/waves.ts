import { frightTicksLeft } from './fright';
import { turnBack } from './ghost-steering';
import type { World } from './world';

/** Alternates scatter and chase. A fright holds the wave where it is. */
export function advanceWaves(world: World): void {
  const { waveTicks } = world.tuning;
  if (world.wave === waveTicks.length || frightTicksLeft(world) > 0) return;
  if (++world.ticksIntoWave >= waveTicks[world.wave]!) beginNextWave(world);
}

function beginNextWave(world: World): void {
  world.wave++;
  world.ticksIntoWave = 0;
  for (const ghost of world.ghosts) if (ghost.seat === null) turnBack(world, ghost);
}
