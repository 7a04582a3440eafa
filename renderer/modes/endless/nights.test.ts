import { describe, expect, test } from 'vitest';
import { recordRun } from '../../../tests/support/endless';
import { checkMaze } from '../../maze/check';
import { ghostStartsIn } from '../../maze/maze';
import { CAPTIVES } from '../../mechanics/captives/captives';
import { KINDS } from '../../mechanics/cards/card';
import { HAND } from '../../mechanics/cards/cards';
import { isHardship, kindOf, TREAT_NAMES } from '../../mechanics/cards/deck';
import { TRAITS } from '../../mechanics/cards/traits';
import { CROSSROADS } from '../../mechanics/crossroads/crossroads';
import { ERRANDS, PLACES } from '../../maze/generator/town/order';
import { EARNED_LIVES } from '../../mechanics/earned-lives/earned-lives';
import { ELDER } from '../../mechanics/elder/elder';
import { GATE } from '../../mechanics/gate/gate';
import { GLOOM } from '../../mechanics/gloom/gloom';
import { KEEPER } from '../../mechanics/keeper/keeper';
import { LATENESS } from '../../mechanics/lateness/lateness';
import { PURSE } from '../../mechanics/purse/purse';
import { RINGS } from '../../mechanics/rings/rings';
import { longestRingCalledFor, SHRINES } from '../../mechanics/shrines/shrines';
import { isKeepersNight, lairsOn, LAST_NIGHT } from './acts';
import { cardsInDeck, DECKS } from './decks';
import { cardsSleepAt } from './pace';
import { HERO_NAMES, HEROES } from './heroes';
import { ENDLESS } from './mode';
import { hardshipsOf, LAST_MOON } from './moons';
import { planAt } from './nights';
import { FIRST_ROAD, roadsTo } from './roads';

const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);
const planOf = (road, options = {}, seed = 1) =>
  planAt({ ...FIRST_ROAD, ...road }, { seed, difficulty: 'normal', options });
const distinct = (list, read) => new Set(list.map(read)).size === list.length;

/** All that are on offer for each night, with the one before them. */
function forksOf(seed, nights) {
  let last = FIRST_ROAD;
  return upTo(nights - 1).map((i) => {
    const fork = { last, night: i + 1, roads: roadsTo(i + 1, { seed, moon: 1 }, last) };
    last = fork.roads[seed % fork.roads.length];
    return fork;
  });
}

describe('roads', () => {
  const forks = upTo(20).flatMap((seed) => forksOf(seed, 2 * LAST_NIGHT));
  const usual = forks.filter(({ night }) => !isKeepersNight(night));

  test('are three that differ in all ways, from each other and from the one just taken', () => {
    for (const { last, roads } of usual) {
      expect(roads.map(({ danger }) => danger).toSorted()).toEqual([1, 2, 3]);
      expect([
        distinct([last, ...roads], ({ place }) => place),
        distinct([last, ...roads], ({ errand }) => errand),
        distinct(
          roads.flatMap(({ reward }) => reward.kind ?? []),
          String,
        ),
      ]).toEqual([true, true, true]);
    }
  });

  test('lead to either of its keepers as an act ends, and to none before', () => {
    for (const { night, roads } of forks) {
      const lairs = roads.filter(({ errand }) => errand === 'keeper').map(({ place }) => place);
      expect(lairs.toSorted()).toEqual(isKeepersNight(night) ? lairsOn(night).toSorted() : []);
    }
  });

  test('all pass the pedlar before a keeper', () => {
    const before = forks.filter(({ night }) => isKeepersNight(night + 1));
    expect(before.flatMap(({ roads }) => roads).every((it) => it.reward.hasPedlar)).toBe(true);
  });

  test('have a hardship only beside a reward that is more than a card', () => {
    const hard = usual.flatMap(({ roads }) => roads).filter(({ hardship }) => hardship);
    const buysNothing = ({ reward }) =>
      Object.keys(reward).every((it) => it === 'kind' || it === 'hasPedlar');
    expect([hard.length > 0, hard.filter(buysNothing)]).toEqual([true, []]);
  });

  test('are the seed’s own', () => {
    expect(forksOf(1, LAST_NIGHT)).toEqual(forksOf(1, LAST_NIGHT));
    expect(distinct(upTo(20), (seed) => JSON.stringify(forksOf(seed, LAST_NIGHT)))).toBe(true);
  });
});

describe('nights', () => {
  const OBJECTIVES = {
    gather: GATE,
    hallow: SHRINES,
    rescue: CAPTIVES,
    escort: ELDER,
    outrun: GLOOM,
    keeper: KEEPER,
  };

  test.each(ERRANDS)('to %s can be played and stored, however far on', (errand) => {
    for (const night of [2, 8, 14, 600, 999_999]) {
      const plan = planOf({ night, errand, place: PLACES[night % 5] }, { moon: LAST_MOON }, night);
      expect(checkMaze(plan.maze)).toEqual([]);
      expect(ENDLESS.engine.planSchema.parse(plan)).toEqual(plan);
      expect(OBJECTIVES[errand].tuningIn(plan)).toBeDefined();
    }
  });

  test('have ghosts that gain on the hero, and outrun anyone who goes on for long enough', () => {
    const shares = [1, 5, 10, 15, 20, 30, 60].map((night) => {
      const { ghostSpeed, heroSpeed } = planOf({ night }).tuning;
      return ghostSpeed / heroSpeed;
    });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares[0] < 1, shares.at(-1) > 2]).toEqual([true, true]);
  });

  test.each(ERRANDS)('to %s grow late, and then their cards fall asleep', (errand) => {
    const plan = planOf({ errand });
    expect(HAND.tuningIn(plan).wakefulTicks).toBeGreaterThan(LATENESS.tuningIn(plan).lateTicks);
  });

  test('have no shrine that the shortest line of any hero cannot go round', () => {
    const longest = TRAITS.spellbound.numbers.wisps + RINGS.usual.grace;
    for (const seed of upTo(30)) {
      const road = { night: 2 + (seed % 13), errand: 'hallow', place: PLACES[seed % 5] };
      expect(longestRingCalledFor(planOf(road, {}, seed).maze)).toBeLessThanOrEqual(longest);
    }
  });
});

describe('moons', () => {
  const roads = [{ night: 4 }, { night: 5, errand: 'keeper' }];
  const phasesIn = (plan) => KEEPER.tuningIn(plan).phases;
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  /** By hardship: what it is to make more of, in a night before a keeper's and in that. */
  const MEASURES = {
    dear: (night) => CROSSROADS.tuningIn(night).prices.card,
    rotten: (night) => -night.tuning.frightTicks,
    swift: (night) => night.tuning.ghostSpeed,
    mean: (night) => EARNED_LIVES.tuningIn(night).marks[0],
    stubborn: (_, lair) => sum(phasesIn(lair).map(({ wounds }) => wounds)),
    lean: (night) => -PURSE.tuningIn(night).mostANight,
    crowded: (night) => ghostStartsIn(night.maze).length,
    wrathful: (_, lair) => sum(phasesIn(lair).map(({ percent }) => percent)),
    merciless: (night) => -(CROSSROADS.tuningIn(night).roads[0].reward.lives ?? 0),
  };
  const COUNTED = ['stubborn', 'crowded', 'merciless'];

  test.each(upTo(LAST_MOON).slice(1))('moon %i adds its hardship, and no other', (moon) => {
    const [first, before, now] = [1, moon - 1, moon].map((it) =>
      roads.map((road) => planOf(road, { moon: it })),
    );
    const { id, amount } = hardshipsOf(moon).at(-1);
    const rise = (name) => MEASURES[name](...now) - MEASURES[name](...before);
    expect(Object.keys(MEASURES).filter((name) => rise(name) !== 0)).toEqual([id]);
    if (COUNTED.includes(id)) return expect(rise(id)).toBe(amount);
    // Its amount is of the keeper's speed in October, which is not quite its speed here.
    if (id === 'wrathful') return expect(rise(id)).toBeGreaterThan(0);
    // Speeds are rounded at each step.
    const percent = (100 * rise(id)) / Math.abs(MEASURES[id](...first));
    expect(Math.abs(percent - amount)).toBeLessThan(3);
  });
});

test('each deck has all of the one before, adds to every kind, and is all that a run deals', () => {
  const decks = upTo(DECKS.length).map(cardsInDeck);
  for (const [i, deck] of decks.entries()) {
    const { prizes, stock } = CROSSROADS.tuningIn(planOf({}, { deck: i + 1 }));
    const added = deck.filter((it) => !decks[i - 1]?.includes(it));
    expect([prizes.toSorted(), stock.toSorted()]).toEqual([deck.toSorted(), deck.toSorted()]);
    expect(deck).toEqual(expect.arrayContaining(decks[i - 1] ?? []));
    expect(new Set(added.map(kindOf))).toEqual(new Set(KINDS));
  }
  expect(decks.at(-1)).toEqual(TREAT_NAMES);
});

test.each(HERO_NAMES)('the %s has its own Special and rule every night, in no slot', (hero) => {
  const { special, rule } = HEROES[hero];
  for (const night of [1, 3]) {
    const { game } = recordRun({ options: { hero }, hand: [], night }, () => true);
    const { hand, given } = HAND.of(game).state;
    expect([hand, given.filter((it) => !isHardship(it))]).toEqual([[], [special, rule]]);
  }
});

test('after the last night the cards fall asleep sooner and sooner, until they never wake', () => {
  const wakingOn = (night) =>
    cardsSleepAt({ night, place: 'manor', errand: 'keeper', danger: 2, reward: {} }, 'gentle');
  expect(wakingOn(LAST_NIGHT)).toBe(wakingOn(5));
  expect(wakingOn(LAST_NIGHT + 5)).toBeLessThan(wakingOn(LAST_NIGHT));
  expect(wakingOn(70)).toBe(1);
});
