/** What Endless adds to a game of nights. Times are on the play clock. */
import type { Point, Tile } from '../../../maze/maze';
import type { Course } from '../../../rules/engine';
import type { NightsPlan } from '../../../rules/nights/course';
import type { Nights, SavedNights } from '../../../rules/nights/state';
import type { NightsTuning } from '../../../rules/nights/tuning';
import type { Ticks } from '../../../rules/units';
import type { CardName } from './cards/deck';

export interface EndlessPlan extends NightsPlan {
  /** Shuffled. What is offered once this night is cleared is drawn from the top. */
  readonly deck: CardName[];
  /** Each card's numbers, so that a replay outlives a change to them. */
  readonly cards: Record<CardName, Record<string, number>>;
  readonly run: RunTuning;
}

export interface RunTuning {
  /** Once a night has lasted this long, ghosts gain one percent of speed every so often. */
  lateTicks: Ticks;
  quickensTicks: Ticks;
}

export interface Special {
  /** A press that came during a freeze, and waits for its end. */
  isAsked: boolean;
  usedAt: Ticks | null;
  readyAt: Ticks;
}

export interface Spot {
  tile: Tile;
  until: Ticks;
}

/** What cards have going on. It is forgotten whenever everyone goes back to the start. */
export interface Charms {
  /** By seat. */
  specials: Special[];
  /** By seat: sweets eaten with hardly a gap, and until when the next one counts. */
  streaks: { count: number; until: Ticks }[];
  decoy: (Point & { until: Ticks }) | null;
  puddles: Spot[];
  fangsReadyAt: Ticks;
  /** How many ghosts have been bitten. */
  grudges: number;
}

interface Run extends Charms {
  /** In the order taken. All players share it. */
  hand: CardName[];
  duskAt: Ticks;
  /** Pumpkins that are growing back. */
  sprouts: Spot[];
}

export interface Endless extends Nights, Run {
  course: Course<EndlessPlan>;
  plan: EndlessPlan;
  /** The plan's, as the hand changes it. */
  tuning: NightsTuning;
}

export type SavedEndless = SavedNights & Run;
