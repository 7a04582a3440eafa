/** What sort of card each is, as its frame shows. */
import { KINDS, type Kind } from '../card';
import { boonOf, isHardship, isSpecial, kindOf, type CardName } from '../deck';

export type Suit = Kind | 'special' | 'rule' | 'hardship';

/** A boon is of the kind that earns it. */
export function suitOf(name: CardName): Suit {
  if (isHardship(name)) return 'hardship';
  if (isSpecial(name)) return 'special';
  return kindOf(name) ?? KINDS.find((kind) => boonOf(kind) === name) ?? 'rule';
}

/** Each emblem is a path in a 24-unit square, with a shape that needs no colour to be told. */
export const SUITS: Record<Suit, { colour: string; emblem: string }> = {
  halo: {
    colour: '#ffe27a',
    emblem: 'M12 1a11 11 0 1 0 .01 0zM12 6a6 6 0 1 0 .01 0z',
  },
  chain: {
    colour: '#7cc4ff',
    emblem:
      'M10.5 5H7a7 7 0 0 0 0 14h3.5v-3.5H7a3.5 3.5 0 0 1 0-7h3.5zM13.5 5H17a7 7 0 0 1 0 14h-3.5v-3.5H17a3.5 3.5 0 0 0 0-7h-3.5zM7 10.2h10v3.6H7z',
  },
  ground: {
    colour: '#9be564',
    emblem: 'M12 1l12 11h-3v10h-6v-8H9v8H3V12H0z',
  },
  bite: {
    colour: '#ff9552',
    emblem:
      'M0 1q12 6 24 0v4.5q-12 6-24 0zM1.5 8l8 2.2L6 24q-4-7-4.5-16zM22.5 8l-8 2.2L18 24q4-7 4.5-16z',
  },
  plunder: {
    colour: '#6ff5d8',
    emblem: 'M6 1h12l-3 5H9zM9 8h6q8 6 7 11t-10 4T2 19 9 8z',
  },
  speed: {
    colour: '#ff9be0',
    emblem: 'M0 3h6l7 9-7 9H0l7-9zM11 3h6l7 9-7 9h-6l7-9z',
  },
  special: {
    colour: '#c9b2ff',
    emblem: 'M12 0l3 9 9 3-9 3-3 9-3-9-9-3 9-3z',
  },
  rule: {
    colour: '#e9e2ff',
    emblem: 'M1 5l6 6 5-9 5 9 6-6-2 16H3z',
  },
  hardship: {
    colour: '#ff6678',
    emblem: 'M12 1C-1 1-1 16 6 17v6h12v-6c7-1 7-16-6-16zM5 8l6 3-4 3zM19 8l-6 3 4 3z',
  },
};
