import type * as z from 'zod/mini';
import type { GameEvent } from '../../rules/events';
import type { Setting } from '../../rules/moments';
import type { Stored } from '../../rules/mechanic';
import type { Ghost, Hero, World } from '../../rules/world';
import type { Cards, Numbers } from './state';

/** A card in a hand. Its numbers are those of the plan being played, which in a replay may not be today's. */
export interface Held<N = Numbers, M = unknown> {
  world: World;
  cards: Cards;
  numbers: N;
  memory: M;
}

/** A card is its numbers and the moments at which it acts. Those of a hand act in the order taken. */
export interface Card<N = Numbers, M = unknown> {
  /** A trick has `pays`, the percentage that it adds to points. A Special has `restTicks`. */
  numbers: N;
  /** What it keeps track of. That begins afresh at dusk and, unless it `lastsTheNight`, after a death. */
  memory?: {
    schema: z.ZodMiniType<M>;
    fresh(): NoInfer<M>;
    lastsTheNight?: boolean;
    fits?(memory: NoInfer<M>, stored: Pick<Stored<unknown, unknown>, 'plan'>): boolean;
  };
  /** It is offered only to someone who has a Special. */
  needsSpecial?: boolean;
  /** The ghosts that it adds at each line-up. */
  addsGhosts?: number;
  tune?(held: Held<N, M>, setting: Setting): Setting;
  atDusk?(held: Held<N, M>): void;
  atLineUp?(held: Held<N, M>): void;
  /** What the Special button does. */
  special?(held: Held<N, M>, hero: Hero): void;
  beforeMoves?(held: Held<N, M>): void;
  /** As percentages. Eyes keep their own speed. */
  heroPace?(held: Held<N, M>, hero: Hero): number;
  ghostPace?(held: Held<N, M>, ghost: Ghost): number;
  afterMoves?(held: Held<N, M>): void;
  /** To whatever a hero has just done, by another card's doing too: that is how cards combine. */
  answer?(held: Held<N, M>, hero: Hero, event: GameEvent): void;
}

/** Only so that the compiler knows each card's own numbers and memory. */
export function card<N extends Numbers, M = undefined>(entry: Card<N, M>): Card<N, M> {
  return entry;
}
