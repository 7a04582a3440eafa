import type { Seat } from '../../../rules/command';
import type { World } from '../../../rules/world';
import { HAND } from '../cards';
import { heldIn } from '../deck';
import { areAsleep } from '../playing';
import { canCast, costOf } from '../special';

/** `undefined` unless it is in play and awake, so that the picture promises nothing that a card will not do. */
export const atWork: typeof heldIn = (cards, name) =>
  areAsleep(cards) ? undefined : heldIn(cards, name);

/** How many wisps, from the tail, a press of Special would spend just now. */
export function priceOfSpecial(world: World, seat: Seat): number {
  const cards = HAND.in(world);
  return cards && canCast(cards, seat) ? costOf(cards) : 0;
}
