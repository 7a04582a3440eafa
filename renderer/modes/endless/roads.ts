/** The roads that a run's seed offers. A greater danger buys a greater reward. */
import { shuffled } from '../../maze/generator/shuffled';
import { createRandom, pick, scramble, type Random } from '../../maze/random';
import { KINDS, type Kind } from '../../mechanics/cards/card';
import type { CardName } from '../../mechanics/cards/deck';
import { ERRANDS, PLACES } from '../../maze/generator/town/order';
import { STALKERS, type Reward, type Road } from '../../mechanics/crossroads/state';
import { isKeepersNight, lairsOn } from './acts';
import { amountUnder } from './moons';

/** Those that suit a night of rings, whatever its errand. */
export const HARDSHIPS: readonly CardName[] = [
  'blackout',
  'guest',
  'werewolf',
  'rot',
  'chains',
  'fever',
  'grudge',
];

/** By danger, from 1. Not all promise cards of one kind, or every hand would be whole by the second act. */
const REWARDS: readonly (Reward & { isOfAKind?: boolean })[][] = [
  [{ isOfAKind: true }, { wisps: 50 }, { wisps: 50 }],
  [{ isOfAKind: true, isPolished: true }, { improvements: 1 }, { hasPedlar: true }],
  [
    { isOfAKind: true, improvements: 1 },
    { lives: 1 },
    { improvements: 1, wisps: 150 },
    { isPolished: true, wisps: 200 },
  ],
];
const LIVES_FOR_A_KEEPER = 1;

export const FIRST_ROAD: Road = {
  night: 1,
  place: 'graveyard',
  errand: 'gather',
  danger: 1,
  reward: {},
};

interface Run {
  seed: number;
  moon: number;
}

/** Apart for each night and each use, so that no choice changes what a later night deals. */
export function luckOf(seed: number, night: number, use: number): Random {
  return createRandom(scramble(scramble(scramble(seed) + night) + use));
}

/** No two have the same place, errand or kind of card, and none has the place or the errand of the road just taken. */
export function roadsTo(night: number, { seed, moon }: Run, last: Road = FIRST_ROAD): Road[] {
  const random = luckOf(seed, night, 0);
  const kinds = shuffled(random, KINDS);
  if (isKeepersNight(night)) {
    const lives = LIVES_FOR_A_KEEPER - amountUnder(moon, 'merciless');
    return shuffled(random, lairsOn(night)).map((place, i) => ({
      night,
      place,
      errand: 'keeper',
      danger: 2,
      reward: { kind: kinds[i]!, isPolished: true, ...(lives > 0 && { lives }) },
    }));
  }
  const places = shuffled(random, PLACES).filter((it) => it !== 'hallows' && it !== last.place);
  const errands = shuffled(random, ERRANDS).filter((it) => it !== 'keeper' && it !== last.errand);
  return shuffled(random, [1, 2, 3]).map((danger, i) =>
    roadOf(random, { night, place: places[i]!, errand: errands[i]!, danger }, kinds[i]!),
  );
}

/** The pedlar waits before every keeper, so there a road promises something else. */
function roadOf(random: Random, plain: Omit<Road, 'reward'>, kind: Kind): Road {
  const { night, place, danger } = plain;
  const isPedlarDue = isKeepersNight(night + 1);
  const rewards = REWARDS[danger - 1]!.filter(({ hasPedlar }) => !(hasPedlar && isPedlarDue));
  const hardships = HARDSHIPS.filter((it) => it !== 'blackout' || place !== 'catacombs');
  const { isOfAKind, ...reward } = pick(random, rewards);
  return {
    ...plain,
    ...(danger >= 2 && { stalker: pick(random, STALKERS) }),
    ...(danger >= 3 && { hardship: pick(random, hardships) }),
    reward: { ...reward, ...(isOfAKind && { kind }), ...(isPedlarDue && { hasPedlar: true }) },
  };
}
