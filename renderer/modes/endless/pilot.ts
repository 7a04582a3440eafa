/** What a stand-in has to learn for Endless: to choose between nights, and when to press Special. */
import type { Pilot } from '../../bot/pilots';
import { HAND } from '../../mechanics/cards/cards';
import { heldIn } from '../../mechanics/cards/deck';
import { isWithin } from '../../mechanics/cards/deeds';
import { canCast } from '../../mechanics/cards/special';
import type { Cards } from '../../mechanics/cards/state';
import { WISPS } from '../../mechanics/wisps/wisps';
import { isDangerous } from '../../rules/collisions';
import { PICKS, SPECIAL, type Seat } from '../../rules/command';
import type { Tenths, Ticks } from '../../rules/units';
import type { Hero } from '../../rules/world';
import { chooseFrom, type Leaning } from './choosing';
import { offerIn } from './offer';

const TOO_CLOSE: Tenths = 45;
const WISPS_WORTH_A_WHISTLE = 4;

interface Cockpit extends Partial<Leaning> {
  seat: Seat;
  /** It presses Special this long after there is a reason to. */
  lagTicks?: Ticks;
}

export function withCards(steer: Pilot, { seat, seed = 0, aim, lagTicks = 0 }: Cockpit): Pilot {
  let temptedFor = 0;
  return (game) => {
    const command = steer(game);
    const offer = offerIn(game);
    if (offer.length > 0)
      return { ...command, action: PICKS[chooseFrom(offer, game, { seed, aim })] };
    const cards = HAND.of(game);
    const hero = game.heroes.find((it) => it.seat === seat);
    const isReady = hero && game.phase === 'playing' && canCast(cards, seat);
    temptedFor = isReady && isTempted(cards, hero) ? temptedFor + 1 : 0;
    return temptedFor > lagTicks ? { ...command, action: SPECIAL } : command;
  };
}

/** A dash is not here: it is an escape, which pilots know of in any mode. */
function isTempted(cards: Cards, hero: Hero): boolean {
  const { world } = cards;
  const whistle = heldIn(cards, 'whistle');
  if (whistle) {
    const inEarshot = WISPS.of(world).state.wisps.filter(
      (it) => it.state === 'asleep' && isWithin(it, hero, whistle.numbers.reach),
    );
    if (inEarshot.length >= WISPS_WORTH_A_WHISTLE) return true;
  }
  if (!heldIn(cards, 'flash') && !heldIn(cards, 'scarecrow')) return false;
  return world.ghosts.some((it) => isDangerous(it) && isWithin(it, hero, TOO_CLOSE));
}
