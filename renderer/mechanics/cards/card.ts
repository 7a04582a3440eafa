import type * as z from 'zod/mini';
import type { Block } from '../../maze/blocks';
import type { GameEvent } from '../../rules/events';
import type { Setting } from '../../rules/moments';
import type { Stored } from '../../rules/mechanic';
import type { Ghost, Hero, World } from '../../rules/world';
import type { Ringing } from '../rings/state';
import type { Cards, Numbers } from './state';

/** The ways to play that treats lean into. Enough of one kind earn its boon. */
export const KINDS = ['halo', 'chain', 'ground', 'bite', 'plunder', 'speed'] as const;
export type Kind = (typeof KINDS)[number];

export const MOST_LEVEL = 3;

/** A card in play. Its numbers are those of the plan being played, which in a replay may not be today's. */
export interface Held<N = Numbers, M = unknown> {
  world: World;
  cards: Cards;
  numbers: N;
  memory: M;
}

/** `true` if it did something that shows in neither the score nor the events. */
type Acted = boolean | void;

/** A card is its numbers and the moments at which it acts. Those in play act in the order taken. */
export interface Card<N = Numbers, M = unknown> {
  /** A list is by level. A hardship has `pays`, the percentage that it adds to points. A Special has `restTicks`. */
  numbers: { [Name in keyof N]: number | readonly [number, number, number] };
  /** What it keeps track of. That begins afresh at dusk and, unless it `lastsTheNight`, after a death. */
  memory?: {
    schema: z.ZodMiniType<M>;
    fresh(): NoInfer<M>;
    lastsTheNight?: boolean;
    fits?(memory: NoInfer<M>, stored: Pick<Stored<unknown, unknown>, 'plan'>): boolean;
  };
  /** A draft offers it only to someone who has a Special. */
  needsSpecial?: boolean;
  /** The ghosts that it adds at each line-up. */
  addsGhosts?: number;
  tune?(held: Held<N, M>, setting: Setting): Setting;
  atDusk?(held: Held<N, M>): Acted;
  atLineUp?(held: Held<N, M>): Acted;
  /** What the Special button does. */
  special?(held: Held<N, M>, hero: Hero): Acted;
  beforeMoves?(held: Held<N, M>): Acted;
  /** As percentages. Eyes keep their own speed. */
  heroPace?(held: Held<N, M>, hero: Hero): number;
  ghostPace?(held: Held<N, M>, ghost: Ghost): number;
  /** Whether it takes a hit in the hero's place. */
  spares?(held: Held<N, M>, hero: Hero): boolean;
  guardsLine?(held: Held<N, M>, hero: Hero): boolean;
  /** The dark blocks that a ring lights besides its own. */
  spreads?(held: Held<N, M>, ring: Pick<Ringing, 'loop' | 'blocks'>): Block[];
  /** The percentage that it adds to a ring, on top of what earlier cards have added. */
  ringPercent?(held: Held<N, M>, ring: Ringing): number;
  /** Whether a chain outlives a theft. */
  keepsChain?(held: Held<N, M>): boolean;
  afterMoves?(held: Held<N, M>): Acted;
  /** To whatever a hero has just done, by another card's doing too: that is how cards combine. */
  answer?(held: Held<N, M>, hero: Hero, event: GameEvent): Acted;
  /** Whether it still answers once the night is cleared. */
  answersToTheEnd?: boolean;
}

/** Only so that the compiler knows each card's own numbers and memory. */
export function card<Name extends string, M = undefined>(
  entry: Card<Record<Name, number>, M>,
): Card<Record<Name, number>, M> {
  return entry;
}

/** From the first level on. A card with no list among its numbers has only that one. */
export function levelsOf({ numbers }: Card): Numbers[] {
  const entries = Object.entries(numbers);
  const length = entries.some(([, it]) => typeof it !== 'number') ? MOST_LEVEL : 1;
  return Array.from({ length }, (_, level) =>
    Object.fromEntries(entries.map(([key, it]) => [key, typeof it === 'number' ? it : it[level]!])),
  );
}
