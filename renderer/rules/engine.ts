import type * as z from 'zod/mini';
import type { Party } from './chase';
import type { Commands } from './command';
import type { SavedWorld } from './saving';
import type { Snapshot } from './snapshot';
import type { Ticks } from './units';
import type { NightPlan, World } from './world';

/** The nights of a run, counted from 1. */
export interface Course<P extends NightPlan = NightPlan> {
  lastNight: number;
  /** `before` is the game as the last night left it, for a way that depends on how that went. */
  plan(night: number, before?: World): P;
}

export interface Opening extends Party {
  firstNight?: number;
  /** For a run that follows on from another: its lives, and its scores by seat. */
  carried?: { lives: number; scores: readonly number[] };
}

/** How a mode's games are begun, played and stored. */
export interface Engine<
  G extends World = World,
  P extends NightPlan = NightPlan,
  S extends SavedWorld = SavedWorld,
> {
  start(course: Course<P>, opening: Opening): G;
  /** Plays one tick. Afterwards `game.events` holds what happened in it. */
  advance(game: G, commands: Commands): void;
  /** What a command's `action` may be. */
  actions: readonly string[];
  snapshot(game: G): Snapshot;

  /** A copy that survives JSON. With the night's plan, it is all that it takes to carry on. */
  save(game: G): S;
  restore(course: Course<P>, state: S): G;
  /** How often a recording keeps such a copy. A longer gap is refused, so this may never shrink. */
  ticksBetweenCopies(game: G | S): Ticks;
  planSchema: z.ZodMiniType<P>;
  stateSchema: z.ZodMiniType<S>;
  /** A schema sees one field at a time. This says of each whether it agrees with the others. */
  fit(plan: P, state: S): Record<string, boolean>;
}
