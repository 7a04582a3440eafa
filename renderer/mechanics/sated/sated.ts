/** Each life lost leaves the ghosts slower until dawn, so that one bad night does not take every life of a long run. */
import * as z from 'zod/mini';
import { defineMechanic } from '../../rules/mechanic';
import { between, count } from '../../rules/schema';
import { percentOf } from '../../rules/units';
import type { World } from '../../rules/world';

export const SATED = defineMechanic({
  id: 'sated',
  tuning: z.object({ percentPerLife: between(1, 50), mostPercent: between(1, 50) }),
  usual: { percentPerLife: 10, mostPercent: 30 },
  state: { schema: z.object({ livesLost: count }), atDusk: () => ({ livesLost: 0 }) },
  on: {
    // Not at the catch itself, which a rescue may undo for nothing. A partner who fades costs one with no stop.
    afterTick({ world: { events, phase, phaseStartedAt, tick }, state }) {
      const faded = events.filter(({ type }) => type === 'hero-faded').length;
      state.livesLost += faded || Number(phase === 'death' && phaseStartedAt === tick);
    },
    paceOf({ tuning: { percentPerLife, mostPercent }, state: { livesLost } }, pace, actor) {
      if (!('state' in actor) || actor.state !== 'roaming') return pace;
      return percentOf(pace, 100 - Math.min(mostPercent, percentPerLife * livesLost));
    },
  },
});

export function livesLostTonight(world: World): number {
  return SATED.in(world)?.state.livesLost ?? 0;
}
