/** What the gloom's plans and states hold, and what it reports. */
import * as z from 'zod/mini';
import type { Point } from '../../maze/maze';
import { MAX_PLAYERS, type Seat } from '../../rules/command';
import { between, bySeat, count, percent, ticks, tile } from '../../rules/schema';
import type { Active } from '../../rules/world';

export const gloomTuning = z.object({
  /** Of a hero's speed: after a ring, and at the most. It gains one percent every `quickensTicks`. */
  leastPercent: percent,
  mostPercent: percent,
  quickensTicks: ticks,
  /** In tiles: how far back each block of a ring drives it, and how far behind it begins and may fall. */
  recoil: between(0, 100),
  lead: between(1, 100),
  mostLead: between(1, 1000),
  /** That lead shrinks to nothing over so many `tiles` beyond the refuge, and it keeps up at this `percent`. */
  tether: z.nullable(z.object({ tiles: between(1, 1000), percent })),
  /** How long a hero can bear to be in it. */
  graceTicks: ticks,
  /** The line that a hero begins again with. */
  wisps: between(0, 50),
});
export const gloomState = z.object({
  /** From its source. It is negative until it has begun to pour. */
  front: between(-(2 ** 40), 2 ** 40),
  hungerTicks: count,
  /** Where the farthest ring closed, or else where the night began. */
  refuge: z.nullable(tile),
  chillTicks: bySeat(count),
});

export type Gloom = Active<z.infer<typeof gloomTuning>, z.infer<typeof gloomState>>;

declare module '../../rules/events' {
  interface EventsByRules {
    gloom: { type: 'gloom-recoiled'; at: Point } | { type: 'hero-chilled'; seat: Seat; at: Point };
  }
}

export const noChills = (): number[] => Array.from({ length: MAX_PLAYERS }, () => 0);
