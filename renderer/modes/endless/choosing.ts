/**
 * How a stand-in chooses between nights: by what an offer says and what it holds, and never by playing ahead.
 * It knows what the screen says, that treats of one kind earn a boon. It has no table of which cards are good.
 */
import { scramble } from '../../maze/random';
import { KINDS, type Kind } from '../../mechanics/cards/card';
import { HAND } from '../../mechanics/cards/cards';
import {
  boonLevelIn,
  CARD_NAMES,
  handOf,
  kindOf,
  levelOf,
  type CardName,
} from '../../mechanics/cards/deck';
import { CROSSROADS } from '../../mechanics/crossroads/crossroads';
import { levelInPlaceOf } from '../../mechanics/crossroads/offers';
import type { Choice, Road, Ware } from '../../mechanics/crossroads/state';
import { wispsInPurse } from '../../mechanics/purse/purse';
import type { World } from '../../rules/world';

/** All in the worth of one plain card. */
const WORTH = {
  level: 0.6,
  /** Each treat of the kind that it holds most of, and each level of a boon besides. */
  kin: 1,
  boon: 2,
  /** The most that its own taste makes of a card. */
  taste: 0.5,
  curse: -4,
  life: 2.5,
  wisp: 0.004,
  pedlar: 0.003,
};
/** For each step of a road's danger, and for its hardship. With few lives, all of that counts double. */
const FEAR = { danger: 0.6, hardship: 0.6, fewLives: 2 };

export interface Leaning {
  seed: number;
  /** The kind of hand that it has set out to build. Otherwise it goes by what it is dealt. */
  aim?: Kind;
}

type Holding = Pick<Ware, 'card' | 'level'>;

/** Returns a place in the offer. */
export function chooseFrom(offer: readonly Choice[], game: World, leaning: Leaning): number {
  const worths = offer.map((choice) => worthOf(choice, game, leaning));
  return worths.indexOf(Math.max(...worths));
}

function treatsHeld(game: World): Holding[] {
  const cards = HAND.of(game);
  return handOf(cards)
    .filter(kindOf)
    .map((card) => ({ card, level: levelOf(cards, card) }));
}

function countOf(hand: readonly Holding[], kind: Kind | undefined): number {
  return hand.filter(({ card }) => kindOf(card) === kind).length;
}

function aimOf(hand: readonly Holding[], { aim }: Leaning): Kind {
  return aim ?? KINDS.reduce((a, b) => (countOf(hand, b) > countOf(hand, a) ? b : a));
}

function worthOfHand(hand: readonly Holding[], game: World, leaning: Leaning): number {
  const aim = aimOf(hand, leaning);
  const names = hand.map(({ card }) => card);
  const tasteFor = (card: CardName): number =>
    (WORTH.taste * scramble(scramble(leaning.seed) + CARD_NAMES.indexOf(card))) / 2 ** 32;
  return hand.reduce(
    (sum, { card, level }) => sum + 1 + WORTH.level * (level - 1) + tasteFor(card),
    WORTH.kin * countOf(hand, aim) + WORTH.boon * boonLevelIn(names, aim, HAND.of(game).tuning),
  );
}

/** What the hand would gain by it, in the place of that card or else of the one that it can best spare. */
function gainBy(taken: Ware, game: World, leaning: Leaning, given?: CardName): number {
  const hand = treatsHeld(game);
  const isFull = hand.length >= (CROSSROADS.in(game)?.tuning.slots ?? Infinity);
  const spares = given ? [given] : isFull ? hand.map(({ card }) => card) : [undefined];
  const worths = spares.map((spare) => {
    const level = spare ? levelInPlaceOf(CROSSROADS.of(game), taken, spare) : taken.level;
    const kept = hand.filter(({ card }) => card !== spare);
    return worthOfHand([...kept, { ...taken, level }], game, leaning);
  });
  return Math.max(...worths) - worthOfHand(hand, game, leaning);
}

function worthOf(choice: Choice, game: World, leaning: Leaning): number {
  const cost = 'price' in choice ? WORTH.wisp * choice.price : 0;
  switch (choice.type) {
    case 'card':
      return gainBy(choice, game, leaning) + (choice.curse ? WORTH.curse : 0) - cost;
    case 'give-up':
      return gainBy(CROSSROADS.of(game).state.wanted!, game, leaning, choice.card);
    case 'back':
      return -Infinity;
    case 'improve': {
      // It would sooner improve what it means to keep.
      const isKept =
        (kindOf(choice.card) ?? aimOf(treatsHeld(game), leaning)) ===
        aimOf(treatsHeld(game), leaning);
      return (isKept ? 2 : 1) * WORTH.level * (kindOf(choice.card) ? 1 : 0.9) - cost;
    }
    case 'life':
      return WORTH.life + FEAR.fewLives - cost;
    case 'pass':
      return WORTH.wisp * choice.wisps;
    case 'road':
      return worthOfRoad(choice.road, game, leaning);
  }
}

function worthOfRoad({ danger, hardship, reward }: Road, game: World, leaning: Leaning): number {
  const { kind, isPolished, improvements = 0, lives = 0, wisps = 0, hasPedlar } = reward;
  const hand = treatsHeld(game);
  const aim = aimOf(hand, leaning);
  const isWanted =
    countOf(hand, aim) < CROSSROADS.of(game).tuning.slots &&
    (leaning.aim ? kind === aim : countOf(hand, kind) === countOf(hand, aim));
  const fear = FEAR.danger * danger + (hardship ? FEAR.hardship : 0);
  return (
    (isWanted ? WORTH.kin + WORTH.boon : 0) +
    WORTH.level * (improvements + Number(isPolished ?? false)) +
    WORTH.life * lives +
    WORTH.wisp * wisps +
    (hasPedlar ? WORTH.pedlar * wispsInPurse(game) : 0) -
    fear * (game.lives <= FEAR.fewLives ? 2 : 1)
  );
}
