/** What a pick sounds like. A replay makes its picks in a few ticks, so they are no part of the soundtrack. */
import type { EffectName } from '../../../../audio/effects';
import {
  boonLevelIn,
  handOf,
  isHardship,
  kindOf,
  type CardName,
} from '../../../../mechanics/cards/deck';
import type { Cards } from '../../../../mechanics/cards/state';
import type { Choice } from '../../../../mechanics/crossroads/state';

/** Once it has been made. `before` is the hand as it was. */
export function soundsOf(choice: Choice, cards: Cards, before: readonly CardName[]): EffectName[] {
  switch (choice.type) {
    case 'card':
      return [soundOfGain(cards, before)];
    case 'give-up':
      return ['card-given-up', soundOfGain(cards, before)];
    case 'improve':
      return ['card-improved'];
    case 'life':
      return ['extra-life'];
    case 'pass':
      return [choice.wisps > 0 ? 'coin' : 'menu-confirm'];
    case 'back':
      return ['menu-back'];
    case 'road':
      return ['road-taken'];
  }
}

/** A full hand has gained nothing yet. */
function soundOfGain(cards: Cards, before: readonly CardName[]): EffectName {
  const hand = handOf(cards);
  const gained = hand.filter((it) => !before.includes(it));
  if (gained.some(isHardship)) return 'hardship-taken';
  if (gained.length === 0) return 'menu-confirm';
  const kind = kindOf(gained[0]!);
  const hasRisen =
    kind && boonLevelIn(hand, kind, cards.tuning) > boonLevelIn(before, kind, cards.tuning);
  return hasRisen ? 'boon-earned' : 'card-taken';
}
