/** What a stand-in has to learn for Endless: to pick a card, and when to press Special. */
import type { Pilot } from '../../bot/pilots';
import { createRandom, randomBelow } from '../../maze/random';
import { isDangerous } from '../../rules/collisions';
import type { Seat } from '../../rules/command';
import type { Tenths, Ticks } from '../../rules/units';
import type { Hero } from '../../rules/world';
import { isSpecial } from './rules/cards/deck';
import { isWithin } from './rules/cards/deeds';
import { awaitsChoice, offerTo, PICKS } from './rules/hand';
import { SPECIAL } from './rules/special';
import type { Endless } from './rules/state';

const TOO_CLOSE: Tenths = 45;
const WISPS_WORTH_A_WHISTLE = 4;

/** It picks at random, and presses Special `lagTicks` after there is a reason to. */
export function withCards(
  steer: Pilot<Endless>,
  seat: Seat,
  seed = 0,
  lagTicks: Ticks = 0,
): Pilot<Endless> {
  const random = createRandom(seed + seat);
  let temptedFor = 0;
  return (game) => {
    const command = steer(game);
    if (awaitsChoice(game))
      return { ...command, action: PICKS[randomBelow(random, offerTo(game).length)] };
    const hero = game.heroes.find((it) => it.seat === seat);
    const isReady = game.phase === 'playing' && game.clock >= game.specials[seat]!.readyAt;
    temptedFor = hero && isReady && isTempted(game, hero) ? temptedFor + 1 : 0;
    return temptedFor > lagTicks ? { ...command, action: SPECIAL } : command;
  };
}

function isTempted({ hand, ghosts, wisps, plan }: Endless, hero: Hero): boolean {
  const isHunted = (): boolean =>
    ghosts.some((it) => isDangerous(it) && isWithin(it, hero, TOO_CLOSE));
  const isInEarshot = (): boolean =>
    wisps.filter((it) => it.state === 'asleep' && isWithin(it, hero, plan.cards.whistle.reach!))
      .length >= WISPS_WORTH_A_WHISTLE;
  return hand.some((name) => isSpecial(name) && (name === 'whistle' ? isInEarshot() : isHunted()));
}
