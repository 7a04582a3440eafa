/** What a hand of cards adds to a plan and a state. Times are on the play clock. */
import type { Ticks } from '../../rules/units';
import type { Active } from '../../rules/world';

export type Numbers = Record<string, number>;

export interface CardsTuning {
  /** Shuffled. What is offered once this night is cleared is drawn from the top. */
  deck: string[];
  /** By card, so that a replay outlives a change to them. */
  numbers: Record<string, Numbers>;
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
  duskAt: Ticks;
  /** By seat. */
  specials: Special[];
  /** By card, for those in the hand that keep one. */
  memories: Record<string, unknown>;
}

export type Cards = Active<CardsTuning, CardsState>;
