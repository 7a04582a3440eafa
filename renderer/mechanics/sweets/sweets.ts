/** The objective of eating enough sweets. For a party, the maze may be laid once for each hero. */
import * as z from 'zod/mini';
import { MAX_PLAYERS } from '../../rules/command';
import { defineMechanic } from '../../rules/mechanic';
import { between } from '../../rules/schema';
import { percentOf } from '../../rules/units';
import type { Active } from '../../rules/world';
import { restock } from '../wisps/restock';

const tuning = z.object({
  /** Of the maze's sweets. */
  percent: between(0, 100),
  /** Of those, the share at which it is laid again for another hero. `null` if it never is. */
  servingPercent: z.nullable(between(1, 100)),
});
const state = z.object({ servings: between(1, MAX_PLAYERS) });

export type Sweets = Active<z.infer<typeof tuning>, z.infer<typeof state>>;

declare module '../../rules/events' {
  interface EventsByRules {
    sweets: { type: 'maze-restocked' };
  }
}

export const SWEETS = defineMechanic({
  id: 'sweets',
  tuning,
  usual: { percent: 100, servingPercent: null },
  state: { schema: state, atDusk: () => ({ servings: 1 }) },
  on: {
    afterMoves(self) {
      const { world } = self;
      if (servingsToCome(self) === 0 || eaten(self) < sweetsPerServing(self)) return;
      restock(world);
      world.sweetsAtStart = world.sweetsLeft;
      self.state.servings++;
      world.events.push({ type: 'maze-restocked' });
    },
    isMet: hasEatenEnough,
  },
});

function eaten({ world }: Sweets): number {
  return world.sweetsAtStart - world.sweetsLeft;
}

/** No serving is to come once the last one's are eaten. */
export function hasEatenEnough(self: Sweets): boolean {
  return 100 * eaten(self) >= self.world.sweetsAtStart * self.tuning.percent;
}

/** Of the maze's last serving. */
function sweetsToFinish({ world, tuning: { percent } }: Sweets): number {
  return Math.ceil((world.sweetsAtStart * percent) / 100);
}

/** Of each one before that. */
function sweetsPerServing(self: Sweets): number {
  return percentOf(sweetsToFinish(self), self.tuning.servingPercent ?? 100);
}

/** One for each hero. Someone who joins as the night is ending brings none. */
function servingsToCome(self: Sweets): number {
  const more = self.world.heroes.length - self.state.servings;
  return more > 0 && self.tuning.servingPercent !== null && !hasEatenEnough(self) ? more : 0;
}

/** How many sweets the night asks for in all. */
export function sweetsNeeded(self: Sweets): number {
  const more = self.state.servings - 1 + servingsToCome(self);
  return sweetsToFinish(self) + more * sweetsPerServing(self);
}

export function sweetsStillNeeded(self: Sweets): number {
  const ofThisOne = Math.max(0, sweetsToFinish(self) - eaten(self));
  return ofThisOne + servingsToCome(self) * sweetsPerServing(self);
}
