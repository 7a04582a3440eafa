/** The Special button. Each hero has a rest of their own, as long as the slowest card's. */
import { SPECIAL, type Commands } from '../../rules/command';
import type { Ticks } from '../../rules/units';
import { isInPlay } from '../../rules/world';
import { CARDS, handOf, holding, isSpecial } from './deck';
import { heroesInPlay, pointOf } from './deeds';
import type { Cards } from './state';

/** 0 with no Special in the hand. */
export function restOf(self: Cards): Ticks {
  return Math.max(0, ...handOf(self).map((name) => holding(self, name).numbers.restTicks ?? 0));
}

export function hearSpecials(self: Cards, commands: Commands): void {
  const { world, state } = self;
  commands.forEach((command, seat) => {
    if (command?.action !== SPECIAL || !isInPlay(world) || !handOf(self).some(isSpecial)) return;
    if (heroesInPlay(world).some((it) => it.seat === seat)) state.specials[seat]!.isAsked = true;
  });
}

export function castSpecials(self: Cards): void {
  const { world } = self;
  const [{ clock, events }, { specials }] = [world, self.state];
  for (const hero of heroesInPlay(world)) {
    const { seat } = hero;
    const { isAsked, usedAt, readyAt } = specials[seat]!;
    if (isAsked && clock >= readyAt) {
      specials[seat] = { isAsked, usedAt: clock, readyAt: clock + restOf(self) };
      for (const name of handOf(self)) CARDS[name].special?.(holding(self, name), hero);
    } else if (isAsked) events.push({ type: 'special-refused', seat, at: pointOf(hero) });
    else if (usedAt !== null && clock === readyAt)
      events.push({ type: 'special-ready', seat, at: pointOf(hero) });
  }
  for (const special of specials) special.isAsked = false;
}
