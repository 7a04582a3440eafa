/** What a match adds to a night's plan and state. Times are on the play clock. */
import type { Tile } from '../../../maze/maze';
import type { Course } from '../../../rules/engine';
import type { NightsPlan } from '../../../rules/nights/course';
import type { Nights, SavedNights } from '../../../rules/nights/state';
import type { Ticks } from '../../../rules/units';
import type { Ghost, Hero } from '../../../rules/world';
import type { TagTuning } from './tuning';

export interface MatchPlan extends NightsPlan {
  readonly tag: TagTuning;
  readonly target: number;
}

/** Roles change too often for the controls to change with them, so a ghost steers as a hero does. */
export type Chaser = Ghost & Hero;

interface MatchState {
  ghosts: Chaser[];
  /** When the hero became the hero. */
  taggedAt: Ticks;
  /** By seat. */
  dashes: { since: Ticks; until: Ticks; readyAt: Ticks }[];
  /** The sweets that have been eaten, the soonest to be back first. */
  regrowing: { tile: Tile; at: Ticks }[];
  /** `null` while there is one to eat. */
  nextPumpkin: { tile: Tile; at: Ticks } | null;
}

export interface Match extends Omit<Nights, 'ghosts'>, MatchState {
  course: Course<MatchPlan>;
  plan: MatchPlan;
}

export type SavedMatch = Omit<SavedNights, 'ghosts'> & MatchState;
