/** There are no lives, and play never stops: a hero who is caught gets up again on the spot. */
import * as z from 'zod/mini';
import { defineMechanic } from '../../rules/mechanic';
import { between } from '../../rules/schema';
import { SAFE_TICKS } from '../../rules/tuning';
import { seconds } from '../../rules/units';

export const GETTING_UP = defineMechanic({
  id: 'getting-up',
  isLeading: true,
  /** Unless it is sooner than the core would bring the hero back to the start, it comes to nothing. */
  tuning: z.object({ downTicks: between(0, seconds(120)) }),
  usual: { downTicks: seconds(1.5) },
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
  },
});
