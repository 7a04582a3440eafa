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
  state: { schema: z.object({ lineUps: count }), atDusk: () => ({ lineUps: 0 }) },
  on: {
    // Not at the catch itself, which a rescue may undo for nothing. The first is at dusk.
    atLineUp({ state }) {
      state.lineUps++;
    },
    paceOf({ tuning: { percentPerLife, mostPercent }, state: { lineUps } }, pace, actor) {
      if (!('state' in actor) || actor.state !== 'roaming') return pace;
      return percentOf(
        pace,
        100 - Math.min(mostPercent, percentPerLife * Math.max(0, lineUps - 1)),
      );
    },
  },
});

/** Each is followed by a line-up, but for one that is lost as the night is won. */
export function livesLostTonight(world: World): number {
  const areAllCaught = world.heroes.every(({ caughtAt }) => caughtAt !== null);
  return (SATED.in(world)?.state.lineUps ?? 1) - 1 + Number(areAllCaught);
}
