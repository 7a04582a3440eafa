import type { GameEvent } from '../../../../rules/events';
import type { NightsTuning } from '../../../../rules/nights/tuning';
import type { Ghost, Hero } from '../../../../rules/world';
import type { Endless } from '../state';

/**
 * A card is its numbers and the moments at which it acts. Each moment is given the numbers of the
 * plan being played, which in a replay may not be today's.
 */
export interface Card<N = Record<string, number>> {
  /** A trick has `pays`, the percentage that it adds to points. A Special has `restTicks`. */
  numbers: N;
  /** It is offered only to someone who has a Special. */
  needsSpecial?: boolean;
  tune?(tuning: NightsTuning, numbers: N): Partial<NightsTuning>;
  atDusk?(game: Endless, numbers: N): void;
  atLineUp?(game: Endless, numbers: N): void;
  /** What the Special button does. */
  special?(game: Endless, hero: Hero, numbers: N): void;
  beforeChase?(game: Endless, numbers: N): void;
  /** As percentages. Eyes keep their own speed. */
  heroPace?(game: Endless, hero: Hero, numbers: N): number;
  ghostPace?(game: Endless, ghost: Ghost, numbers: N): number;
  afterChase?(game: Endless, numbers: N): void;
  /** To whatever a hero has just done, by another card's doing too: that is how cards combine. */
  answer?(game: Endless, hero: Hero, event: GameEvent, numbers: N): void;
}

/** Only so that the compiler knows each card's own numbers. */
export function card<N extends Record<string, number>>(entry: Card<N>): Card<N> {
  return entry;
}
