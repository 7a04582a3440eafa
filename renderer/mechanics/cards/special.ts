/** The Special button. It sets off all that are in play, and each hero rests as long as the slowest. */
import { SPECIAL, type Commands, type Seat } from '../../rules/command';
import type { Ticks } from '../../rules/units';
import { isInPlay } from '../../rules/world';
import { lengthOfLine } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';
import { inPlay, isSpecial, numbersOf } from './deck';
import { heroesInPlay, pointOf, spend } from './deeds';
import { actingAt, areAsleep, play } from './playing';
import type { Cards } from './state';

const mostOf = (self: Cards, number: 'restTicks' | 'cost'): number =>
  Math.max(0, ...inPlay(self).map((name) => numbersOf(self, name)[number] ?? 0));

/** 0 with no Special. */
export const restOf = (self: Cards): Ticks => mostOf(self, 'restTicks');
/** In wisps from the tail. */
export const costOf = (self: Cards): number => mostOf(self, 'cost');

export function canCast(self: Cards, seat: Seat): boolean {
  const { world, state } = self;
  const isRested = world.clock >= state.specials[seat]!.readyAt;
  return isRested && !areAsleep(self) && lengthOfLine(WISPS.of(world), seat) >= costOf(self);
}

export function hearSpecials(self: Cards, commands: Commands): void {
  const { world, state } = self;
  commands.forEach((command, seat) => {
    if (command?.action !== SPECIAL || !isInPlay(world) || !inPlay(self).some(isSpecial)) return;
    if (heroesInPlay(world).some((it) => it.seat === seat)) state.specials[seat]!.isAsked = true;
  });
}

export function castSpecials(self: Cards): void {
  const { world } = self;
  const [{ clock, events }, { specials }] = [world, self.state];
  for (const hero of heroesInPlay(world)) {
    const { seat } = hero;
    const { isAsked, usedAt, readyAt } = specials[seat]!;
    if (isAsked && canCast(self, seat)) {
      specials[seat] = { isAsked, usedAt: clock, readyAt: clock + restOf(self) };
      if (costOf(self) > 0) spend(world, hero, costOf(self));
      for (const name of actingAt(self, 'special'))
        play(self, name, (card, held) => card.special!(held, hero));
    } else if (isAsked) events.push({ type: 'special-refused', seat, at: pointOf(hero) });
    else if (usedAt !== null && clock === readyAt)
      events.push({ type: 'special-ready', seat, at: pointOf(hero) });
  }
  for (const special of specials) special.isAsked = false;
}
