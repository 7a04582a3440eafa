/** What the hunter's plans and states hold, and what it reports. Times are on the play clock. */
import * as z from 'zod/mini';
import type { Point, Tile } from '../../maze/maze';
import { WAYS } from '../../maze/moves';
import { actor, between, count, listOf, reach, speed, ticks, tile } from '../../rules/schema';
import type { Active } from '../../rules/world';

const pounceTuning = z.object({
  /** Across plus down, to the mark. */
  reach,
  /** The mark shows for these two together. */
  crouchTicks: between(1, 300),
  flightTicks: between(1, 300),
  windedTicks: ticks,
  /** From one crouch to the next. */
  restTicks: ticks,
});

export const huntTuning = z.object({
  /** With 0 it does not come. */
  speed,
  /** From the start of play, and from being sent off by a pumpkin, until it howls. */
  waitTicks: ticks,
  sulkTicks: ticks,
  /** `null` for one that only runs. */
  pounce: z.nullable(pounceTuning),
});

const hunter = z.extend(actor, {
  /** The last three are the parts of a pounce. */
  state: z.enum(['howling', 'hunting', 'fleeing', 'crouching', 'springing', 'winded']),
  /** When any state but hunting ends. */
  until: count,
  /** The next moves, last first. */
  ways: listOf(between(0, WAYS.length - 1), 2 ** 15),
  /** Finding that there is no way takes a search of all that it can reach. */
  baffledUntil: count,
  /** Its latest, and when it may make another. */
  pounce: z.optional(z.object({ onto: tile, nextAt: count })),
});

export const huntState = z.object({ hunter: z.nullable(hunter), dueAt: count });

export type PounceTuning = z.infer<typeof pounceTuning>;
export type Hunter = z.infer<typeof hunter>;
export type Hunt = Active<z.infer<typeof huntTuning>, z.infer<typeof huntState>>;

declare module '../../rules/events' {
  interface EventsByRules {
    hunter:
      | { type: 'hunter-howled' | 'hunter-fled'; at: Point }
      /** `tile` is where it will land, or has. */
      | { type: 'hunter-crouched' | 'hunter-sprang' | 'hunter-landed'; tile: Tile };
  }
}
