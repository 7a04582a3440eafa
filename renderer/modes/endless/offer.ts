/** What the next tick picks from, whichever mechanic is offering it. */
import { HAND } from '../../mechanics/cards/cards';
import { draftOf } from '../../mechanics/cards/draft';
import { CROSSROADS } from '../../mechanics/crossroads/crossroads';
import { offerAt } from '../../mechanics/crossroads/offers';
import type { Choice } from '../../mechanics/crossroads/state';
import type { World } from '../../rules/world';

/** A pick is a place in this. It is empty but on the tick before one. */
export function offerIn(game: World): Choice[] {
  const crossroads = CROSSROADS.in(game);
  if (crossroads) return offerAt(crossroads);
  return draftOf(HAND.of(game)).map((card) => ({ type: 'card', card, level: 1, price: 0 }));
}
