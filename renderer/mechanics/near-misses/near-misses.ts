/** Coming within a hair of a ghost and getting away is paid. */
import * as z from 'zod/mini';
import { gridDistance, LIMITS, type Point } from '../../maze/maze';
import { isDangerous } from '../../rules/collisions';
import { MAX_PLAYERS, type Seat } from '../../rules/command';
import { defineMechanic } from '../../rules/mechanic';
import * as core from '../../rules/schema';
import { award } from '../../rules/score';

declare module '../../rules/events' {
  interface EventsByRules {
    nearMisses: { type: 'near-miss'; seat: Seat; at: Point; points: number };
  }
}

export const NEAR_MISSES = defineMechanic({
  id: 'near-misses',
  tuning: z.object({
    within: core.reach,
    clearAt: core.reach,
    points: core.points,
    /** In a night, or they could be farmed. */
    mostPaid: core.count,
  }),
  usual: { within: 12, clearAt: 18, points: 100, mostPaid: 10 },
  state: {
    schema: z.object({
      /** The ghosts that are that near a hero now. */
      brushes: core.listOf(
        z.object({ seat: core.seat, ghost: core.count }),
        MAX_PLAYERS * LIMITS.ghosts,
      ),
      count: core.count,
    }),
    atDusk: () => ({ brushes: [], count: 0 }),
  },
  on: {
    atLineUp({ state }) {
      state.brushes = [];
    },
    whilePlaying({ world, tuning, state }) {
      const before = state.brushes;
      state.brushes = [];
      for (const hero of world.heroes) {
        if (hero.caughtAt !== null || world.clock < hero.safeUntil) continue;
        const { seat, x, y } = hero;
        for (const ghost of world.ghosts) {
          if (!isDangerous(ghost)) continue;
          const wasNear = before.some((it) => it.seat === seat && it.ghost === ghost.index);
          if (gridDistance(hero, ghost) <= (wasNear ? tuning.clearAt : tuning.within)) {
            state.brushes.push({ seat, ghost: ghost.index });
          } else if (wasNear) {
            const points = state.count++ < tuning.mostPaid ? tuning.points : 0;
            award(world, hero, points);
            world.events.push({ type: 'near-miss', seat, at: { x, y }, points });
          }
        }
      }
    },
  },
});
