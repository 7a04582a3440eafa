/** What the hour adds to a night's plan and state. Times are on the play clock, which starts at 0. */
import type { Course } from '../../../rules/engine';
import type { NightsPlan } from '../../../rules/nights/course';
import type { Nights, SavedNights } from '../../../rules/nights/state';
import type { Ticks } from '../../../rules/units';
import type { Spot } from './frame';
import type { HourTuning, Twist } from './tuning';

/** One shape that a quarter takes. */
export interface Growth {
  /** A mark a spot. */
  tiles: string;
  /** Likewise, what stands there instead once a bell has woken its kind. Floor for nothing. */
  dormant: string;
  /** Where wisps sleep. However many there are, they take the first so many. */
  beds: Spot[];
}

export interface HourPlan extends NightsPlan {
  readonly hour: HourTuning;
  readonly firstGhosts: number;
  readonly bells: Twist[];
  /** By quarter: the shapes that it takes in turn, round and round. The maze has the first. */
  readonly growths: Growth[][];
}

export interface QuarterState {
  regrowths: number;
  /** `null` while it has sweets. */
  crumbling: { since: Ticks; until: Ticks } | null;
}

export interface HourState {
  quarters: QuarterState[];
  /** What saves have built up, less what being caught has cost. */
  momentum: number;
  /** From 1. It follows the momentum, but waits for a save to finish. */
  tempo: number;
  /** The score at the end of each second. The last takes in what midnight saves. */
  splits: number[];
}

export interface Hour extends Nights, HourState {
  course: Course<HourPlan>;
  plan: HourPlan;
}

export type SavedHour = SavedNights & HourState;
