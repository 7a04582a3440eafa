/** Once a night has dragged on, ghosts get quicker and quicker. It keeps one from being farmed. */
import * as z from 'zod/mini';
import { defineMechanic } from '../../rules/mechanic';
import { count, ticks } from '../../rules/schema';
import { percentOf, seconds } from '../../rules/units';
import type { Active } from '../../rules/world';

const MOST_PERCENT = 260;

/** After `lateTicks`, they gain one percent every `quickensTicks`. */
const tuning = z.object({ lateTicks: ticks, quickensTicks: ticks });

declare module '../../rules/events' {
  interface EventsByRules {
    lateness: { type: 'night-grew-late' };
  }
}

export const LATENESS = defineMechanic({
  id: 'lateness',
  tuning,
  usual: { lateTicks: seconds(100), quickensTicks: seconds(1.5) },
  state: { schema: z.object({ duskAt: count }), atDusk: ({ clock }) => ({ duskAt: clock }) },
  fit: ({ saved, state }) => ({ duskAt: state.duskAt <= saved.clock }),
  on: {
    beforeMoves(self) {
      if (ticksLate(self) === 0) self.world.events.push({ type: 'night-grew-late' });
    },
    paceOf: (self, pace, actor) =>
      'state' in actor && actor.state !== 'eyes' ? percentOf(pace, 100 + latenessOf(self)) : pace,
  },
});

type Lateness = Active<z.infer<typeof tuning>, { duskAt: number }>;

function ticksLate(self: Lateness): number {
  return self.world.clock - self.state.duskAt - self.tuning.lateTicks;
}

/** The percentage that ghosts have gained. */
export function latenessOf(self: Lateness): number {
  return Math.max(
    0,
    Math.min(MOST_PERCENT, Math.ceil(ticksLate(self) / self.tuning.quickensTicks)),
  );
}
