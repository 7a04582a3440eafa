/** Every card. Its art is `assets/art/cards/NAME.svg`, and its words `card.NAME` and `card.NAME.does`. */
import type { Card, Held } from './card';
import type { Cards } from './state';
import { SPECIALS } from './specials';
import { TREATS } from './treats';
import { TRICKS } from './tricks';

export type CardName = keyof typeof DECK;

const DECK = { ...SPECIALS, ...TREATS, ...TRICKS };

export const CARDS: Record<CardName, Card> = DECK;
export const CARD_NAMES = Object.keys(DECK) as CardName[];

/** Those where one card sets the other off. An offer points them out. */
export const PAIRS: readonly (readonly [CardName, CardName])[] = [
  ['fangs', 'pinata'],
  ['firework', 'pinata'],
  ['flash', 'pinata'],
  ['flash', 'feast'],
];

export const isTrick = (name: CardName): boolean => 'pays' in CARDS[name].numbers;
export const isSpecial = (name: CardName): boolean => 'restTicks' in CARDS[name].numbers;

export function handOf({ state }: Cards): CardName[] {
  return state.hand as CardName[];
}

type HeldAs<Name extends CardName> =
  (typeof DECK)[Name] extends Card<infer N, infer M> ? Held<N, M> : never;

/** Whether it is in the hand or only on offer. Then it has no memory. */
export function holding(cards: Cards, name: CardName): Held {
  const { world, tuning, state } = cards;
  return { world, cards, numbers: tuning.numbers[name]!, memory: state.memories[name] };
}

/** `undefined` unless it is in the hand. */
export function heldIn<Name extends CardName>(cards: Cards, name: Name): HeldAs<Name> | undefined {
  return cards.state.hand.includes(name) ? (holding(cards, name) as HeldAs<Name>) : undefined;
}
