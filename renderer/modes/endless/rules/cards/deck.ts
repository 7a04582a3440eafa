/** Every card. Its art is `assets/art/cards/NAME.svg`, and its words `card.NAME` and `card.NAME.does`. */
import type { Card } from './card';
import { SPECIALS } from './specials';
import { TREATS } from './treats';
import { TRICKS } from './tricks';

export type CardName = keyof typeof SPECIALS | keyof typeof TREATS | keyof typeof TRICKS;

export const CARDS: Record<CardName, Card> = { ...SPECIALS, ...TREATS, ...TRICKS };
export const CARD_NAMES = Object.keys(CARDS) as CardName[];

/** Those that are worth much more together than apart. An offer points them out. */
export const PAIRS: readonly (readonly [CardName, CardName])[] = [
  ['fangs', 'pinata'],
  ['firework', 'pinata'],
  ['flash', 'pinata'],
  ['flash', 'feast'],
];

export const isTrick = (name: CardName): boolean => name in TRICKS;
export const isSpecial = (name: CardName): boolean => name in SPECIALS;
