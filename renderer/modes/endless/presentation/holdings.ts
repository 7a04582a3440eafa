/** The cards in play, sorted as the screens show them. */
import { KINDS, type Kind } from '../../../mechanics/cards/card';
import {
  countOf,
  handOf,
  inPlay,
  isBoon,
  isHardship,
  isSpecial,
  kindOf,
  type CardName,
} from '../../../mechanics/cards/deck';
import type { Cards } from '../../../mechanics/cards/state';
import { CROSSROADS } from '../../../mechanics/crossroads/crossroads';

/** More than this only come from before there were slots. */
const ROOMY = 9;

export interface Holdings {
  /** The Special first, and then the hero's rule. */
  own: CardName[];
  treats: CardName[];
  emptySlots: number;
  /** The hardships that are held for good. */
  curses: CardName[];
  /** Those of the treats, the most held first. None in a game without boons. */
  kinds: Kind[];
  isCrowded: boolean;
}

export function holdingsOf(cards: Cards): Holdings {
  const hand = handOf(cards);
  const treats = hand.filter(kindOf);
  const curses = hand.filter(isHardship);
  const own = [...new Set(inPlay(cards))]
    .filter((it) => !kindOf(it) && !isBoon(it) && !isHardship(it))
    .sort((a, b) => Number(isSpecial(b)) - Number(isSpecial(a)));
  const kinds = KINDS.filter((it) => cards.tuning.setSize !== null && countOf(hand, it) > 0);
  return {
    own,
    treats,
    curses,
    emptySlots: Math.max(0, (CROSSROADS.in(cards.world)?.tuning.slots ?? 0) - treats.length),
    kinds: kinds.sort((a, b) => countOf(hand, b) - countOf(hand, a)),
    isCrowded: own.length + treats.length + curses.length > ROOMY,
  };
}
