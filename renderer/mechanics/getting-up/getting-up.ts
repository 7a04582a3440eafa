/** There are no lives, and play never stops: a hero who is caught gets up again on the spot. */
import * as z from 'zod/mini';
import type { Point } from '../../maze/maze';
import type { Seat } from '../../rules/command';
import { defineMechanic } from '../../rules/mechanic';
import { between } from '../../rules/schema';
import { SAFE_TICKS } from '../../rules/tuning';
import { seconds } from '../../rules/units';
import { dismissLine } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';

declare module '../../rules/events' {
  interface EventsByRules {
    gettingUp: { type: 'wisps-fled'; seat: Seat; places: Point[] };
  }
}

export const GETTING_UP = defineMechanic({
  id: 'getting-up',
  isLeading: true,
  needs: [WISPS],
  tuning: z.object({
    /** Unless it is sooner than the core would bring the hero back to the start, it comes to nothing. */
    downTicks: between(0, seconds(120)),
    /** For good. Otherwise it lies down on the spot, to be picked up again. */
    losesLine: z.boolean(),
  }),
  usual: { downTicks: seconds(1.5), losesLine: true },
  on: {
    attach({ world }) {
      world.countsLives = false;
    },
    beforeMoves({ world, tuning }) {
      for (const hero of world.heroes) {
        const { seat, x, y, caughtAt } = hero;
        if (caughtAt === null || world.tick - caughtAt < tuning.downTicks) continue;
        hero.caughtAt = null;
        hero.safeUntil = world.clock + SAFE_TICKS;
        world.events.push({ type: 'hero-arrived', seat, at: { x, y } });
      }
    },
    afterTick({ world, tuning }) {
      for (const { seat, caughtAt } of tuning.losesLine ? world.heroes : []) {
        const places = caughtAt === null ? [] : dismissLine(WISPS.of(world), seat);
        if (places.length > 0) world.events.push({ type: 'wisps-fled', seat, places });
      }
    },
  },
});
