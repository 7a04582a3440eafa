/** What a hand of cards adds to a plan and a state. Times are on the play clock. */
import type { Ticks } from '../../rules/units';
import type { Active } from '../../rules/world';

export type Numbers = Record<string, number>;

export interface CardsTuning {
  /** By card and then by level, so that a replay outlives a change to them. */
  numbers: Record<string, Numbers[]>;
  /** By card, with its level: the hand, if there is none from the night before. */
  dealt: Record<string, number>;
  /** In play tonight without being held: the hero's Special and rule, and the road's hardship. */
  given: string[];
  /** So many treats of one kind earn its boon, and each one more improves that. `null` if none do. */
  setSize: number | null;
  /** Cards that feed one another could otherwise go on for ever. They add no wisps beyond so many in a night… */
  mostWisps: number;
  /** …and fall asleep this long after dusk. */
  wakefulTicks: Ticks | null;
  /** Unless it is empty, the night ends with a pick from its top: see `draft.ts`. */
  deck: string[];
}

export interface Special {
  /** A press that came during a freeze, and waits for its end. */
  isAsked: boolean;
  usedAt: Ticks | null;
  readyAt: Ticks;
}

export interface CardsState {
  /** In the order taken. All players share it, and it goes on from night to night. */
  hand: string[];
  /** Tonight's, with the boons that the hand had earned by dusk. */
  given: string[];
  /** By card, for those that have been improved. */
  levels: Record<string, number>;
  duskAt: Ticks;
  /** By seat. */
  specials: Special[];
  /** By card, for those in play that keep one. */
  memories: Record<string, unknown>;
}

export type Cards = Active<CardsTuning, CardsState>;
