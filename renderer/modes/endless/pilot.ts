/** What a stand-in has to learn for Endless: to pick a card, and when to press Special. */
import type { Pilot } from '../../bot/pilots';
import { createRandom, randomBelow } from '../../maze/random';
import { HAND } from '../../mechanics/cards/cards';
import { handOf, heldIn, isSpecial } from '../../mechanics/cards/deck';
import { isWithin } from '../../mechanics/cards/deeds';
import { awaitsChoice, offerTo, PICKS } from '../../mechanics/cards/hand';
import type { Cards } from '../../mechanics/cards/state';
import { WISPS } from '../../mechanics/wisps/wisps';
import { isDangerous } from '../../rules/collisions';
import { SPECIAL, type Seat } from '../../rules/command';
import type { Tenths, Ticks } from '../../rules/units';
import type { Hero } from '../../rules/world';

const TOO_CLOSE: Tenths = 45;
const WISPS_WORTH_A_WHISTLE = 4;

/** It picks at random, and presses Special `lagTicks` after there is a reason to. */
export function withCards(steer: Pilot, seat: Seat, seed = 0, lagTicks: Ticks = 0): Pilot {
  const random = createRandom(seed + seat);
  let temptedFor = 0;
  return (game) => {
    const command = steer(game);
    const cards = HAND.of(game);
    if (awaitsChoice(cards))
      return { ...command, action: PICKS[randomBelow(random, offerTo(cards).length)] };
    const hero = game.heroes.find((it) => it.seat === seat);
    const isReady = game.phase === 'playing' && game.clock >= cards.state.specials[seat]!.readyAt;
    temptedFor = hero && isReady && isTempted(cards, hero) ? temptedFor + 1 : 0;
    return temptedFor > lagTicks ? { ...command, action: SPECIAL } : command;
  };
}

function isTempted(cards: Cards, hero: Hero): boolean {
  const { world } = cards;
  const whistle = heldIn(cards, 'whistle');
  const inEarshot = WISPS.of(world).state.wisps.filter(
    (it) => whistle && it.state === 'asleep' && isWithin(it, hero, whistle.numbers.reach),
  );
  if (inEarshot.length >= WISPS_WORTH_A_WHISTLE) return true;
  const isHunted = world.ghosts.some((it) => isDangerous(it) && isWithin(it, hero, TOO_CLOSE));
  return isHunted && handOf(cards).some((name) => isSpecial(name) && name !== 'whistle');
}
