/** What every keeper's plans and states hold, and what it reports. Times are on the play clock. */
import * as z from 'zod/mini';
import type { Point, Tile } from '../../maze/maze';
import type { Seat } from '../../rules/command';
import * as core from '../../rules/schema';
import { between, count, listOf, ticks } from '../../rules/schema';
import type { Active } from '../../rules/world';
import type { RingClosed } from '../rings/state';
import { ATTACKS } from './attacks';
import { strike } from './strikes';

export const MOST_PHASES = 6;
export const MOST_STRIKES = 16;

const phase = z.object({
  /** The rings that end it, for a hero alone. */
  wounds: between(1, 100),
  /** Its speed, as a percentage of a hero's. */
  percent: core.percent,
  attack: core.idIn(ATTACKS),
  attackTicks: between(60, 36_000),
});

export const keeperTuning = z.object({
  phases: listOf(phase, MOST_PHASES, 1),
  warnTicks: between(1, 300),
  burnTicks: between(1, 300),
  /** It is harmless for this long: when everyone has lined up, and after a wound. */
  wakeTicks: ticks,
  reelTicks: ticks,
  /** Time stops as it goes from one phase to the next. */
  rageTicks: ticks,
  /** For each wound, times the links of the chain, and for its fall. */
  woundPoints: core.points,
  points: core.points,
  /** Each partner adds this much to the wounds that it can bear. */
  partnerPercent: between(0, 100),
});

/**
 * Only one that is `hunting` hurts to touch. One that is `travelling` is in the air or under the ground,
 * one that is `lurking` is in a block or on it, and one that is `down` has come to grief by itself.
 */
const STANCES = ['waking', 'hunting', 'travelling', 'lurking', 'down', 'reeling'] as const;
export type Stance = (typeof STANCES)[number];

export const keeperState = z.object({
  /** From 0. One past the last, it has fallen. */
  phase: between(0, MOST_PHASES),
  wounds: count,
  /** It is on the lanes only while it hunts on foot. */
  body: core.actor,
  stance: z.enum(STANCES),
  since: count,
  until: count,
  /** The ends of its last journey, in tenths. */
  from: core.place,
  to: core.place,
  strikes: listOf(strike, MOST_STRIKES),
  attacksAt: count,
});

export type KeeperTuning = z.infer<typeof keeperTuning>;
export type KeeperPhase = z.infer<typeof phase>;
export type Keeper = Active<KeeperTuning, z.infer<typeof keeperState>>;

declare module '../../rules/moments' {
  interface Moments {
    /** A stance has run its time, and whichever keeper it is takes another. */
    afterStance(ended: Stance): void;
    /** `isCovered` says whether that ring's flash gets to a place. */
    isHurtBy(
      ring: Pick<RingClosed, 'loop' | 'blocks' | 'links'>,
      isCovered: (at: Point) => boolean,
    ): boolean;
  }
}

declare module '../../rules/events' {
  interface EventsByRules {
    keeper:
      /** `at` is where it is. It has `shrugged` when a flash has reached it to no effect. */
      | { type: 'keeper-moved'; stance: Stance; at: Point }
      | { type: 'keeper-warned' | 'keeper-shrugged' | 'keeper-enraged'; at: Point }
      | { type: 'keeper-struck'; tiles: Tile[] }
      | { type: 'keeper-hurt' | 'keeper-fell'; seat: Seat; at: Point; points: number };
  }
}
