/** The Special button. Each hero has a rest of their own, as long as the slowest card's. */
import type { Commands } from '../../../rules/command';
import type { Ticks } from '../../../rules/units';
import { isInPlay } from '../../../rules/world';
import { CARDS, isSpecial } from './cards/deck';
import { heroesInPlay, placeOf } from './cards/deeds';
import type { Endless } from './state';

export const SPECIAL = 'special';

/** 0 with no Special in the hand. */
export function restOf({ hand, plan }: Endless): Ticks {
  return Math.max(0, ...hand.map((name) => plan.cards[name].restTicks ?? 0));
}

export function hearSpecials(game: Endless, commands: Commands): void {
  commands.forEach((command, seat) => {
    if (command?.action !== SPECIAL || !isInPlay(game) || !game.hand.some(isSpecial)) return;
    if (heroesInPlay(game).some((it) => it.seat === seat)) game.specials[seat]!.isAsked = true;
  });
}

/** Before anyone moves. */
export function castSpecials(game: Endless): void {
  const { clock, hand, plan, specials } = game;
  for (const hero of heroesInPlay(game)) {
    const { seat } = hero;
    const { isAsked, usedAt, readyAt } = specials[seat]!;
    if (isAsked && clock >= readyAt) {
      specials[seat] = { isAsked, usedAt: clock, readyAt: clock + restOf(game) };
      for (const name of hand) CARDS[name].special?.(game, hero, plan.cards[name]);
    } else if (isAsked) game.events.push({ type: 'special-refused', seat, at: placeOf(hero) });
    else if (usedAt !== null && clock === readyAt)
      game.events.push({ type: 'special-ready', seat, at: placeOf(hero) });
  }
  for (const special of specials) special.isAsked = false;
}
