/** What the king's plans and states hold, and what he reports. Times are on the play clock. */
import * as z from 'zod/mini';
import type { Tile } from '../../maze/maze';
import { between, count, idIn, listOf, points, ticks } from '../../rules/schema';
import type { Active } from '../../rules/world';
import { strike } from '../keeper/strikes';
import { MOST_WISPS } from '../wisps/state';
import { ATTACKS } from '../keeper/attacks';

const MOST_PHASES = 6;

const phase = z.object({
  attack: idIn(ATTACKS),
  attackTicks: between(60, 36_000),
  /** The saved wisps that end it. */
  wounds: between(1, MOST_WISPS),
});

export const kingTuning = z.object({
  phases: listOf(phase, MOST_PHASES, 1),
  warnTicks: between(1, 300),
  burnTicks: between(1, 300),
  /** Time stops as he goes from one phase to the next. */
  rageTicks: ticks,
  /** A hero who has wisps and no pumpkin to save them in is grown one. */
  regrowTicks: ticks,
  points,
  /** Each partner adds this much to the wisps that he can bear. `null` if a party is as one hero. */
  partnerPercent: z.nullable(between(0, 100)),
});

export const kingState = z.object({
  /** From 0. One past the last, he has fallen. */
  phase: between(0, MOST_PHASES),
  wounds: count,
  fires: listOf(strike, 16),
  attacksAt: count,
  /** How long a hero has gone with wisps and no pumpkin. */
  barrenTicks: count,
});

export type King = Active<z.infer<typeof kingTuning>, z.infer<typeof kingState>>;

declare module '../../rules/events' {
  interface EventsByRules {
    king:
      | { type: 'king-warned' | 'king-hurt' | 'king-enraged' | 'pumpkin-regrown'; tile: Tile }
      | { type: 'king-struck'; tiles: Tile[] }
      | { type: 'king-fell'; tile: Tile; points: number };
  }
}
