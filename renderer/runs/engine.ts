import type { Maze } from '../maze/maze';
import type { Commands } from '../rules/command';
import type { AnyGame } from '../rules/modes';
import type { Tuning } from '../rules/tuning';
import type { Ticks } from '../rules/units';
import type { WorldState } from '../rules/world';
import type { Setup } from './setup';

export type SavedState = WorldState & { night: number };

/** What a saved state leaves out, because it does not change in the course of a night. */
export interface NightPlan {
  maze: Maze;
  tuning: Tuning;
}

/** One set of rules, as sessions, replays and the command line see it. */
export interface Engine<G extends AnyGame = AnyGame> {
  /** How often a recording keeps a copy of the state. */
  ticksBetweenCopies(game: G): Ticks;
  lastNightOf(setup: Setup): number;
  start(setup: Setup): G;
  advance(game: G, commands: Commands): void;
  save(game: G): SavedState;
  /** `null` if the state is complete without one. */
  planOf(game: G): NightPlan | null;
  /** `plans` are those of the nights played so far, from the first. */
  restore(setup: Setup, plans: readonly NightPlan[], state: SavedState): G;
}
