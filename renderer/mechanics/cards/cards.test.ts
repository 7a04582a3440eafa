import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  biteOne,
  countOf,
  goDownRoad,
  goRound,
  pressSpecial,
  ring,
  standOnLine,
  streetWith,
  ticksUntil,
  wait,
} from '../../../tests/support/cards';
import { until } from '../../../tests/support/games';
import { ledBy, ofType } from '../../../tests/support/rings';
import { artIn } from '../../art/library';
import { hitHero } from '../../rules/collisions';
import { clearNight } from '../../rules/tick';
import { paceOf } from '../../rules/travel';
import { percentOf, seconds } from '../../rules/units';
import { stringsOf } from '../../text/translator';
import { wispsInPurse } from '../purse/purse';
import { RINGS } from '../rings/rings';
import { BOONS } from './boons';
import { KINDS, levelsOf, MOST_LEVEL } from './card';
import { HAND } from './cards';
import { CARD_NAMES, CARDS, TREAT_NAMES } from './deck';
import { HARDSHIPS } from './hardships';
import { areAsleep } from './playing';
import { SPECIALS } from './specials';
import { TRAITS } from './traits';

test('every card is in a group whose file has a proof for each of its cards', () => {
  const groups = { boons: BOONS, specials: SPECIALS, traits: TRAITS, hardships: HARDSHIPS };
  const files = [...Object.keys(groups), ...KINDS.map((kind) => `treats/${kind}`)];
  const names = [...TREAT_NAMES, ...Object.values(groups).flatMap(Object.keys)];
  expect(names.toSorted()).toEqual(CARD_NAMES.toSorted());
  expect(files.filter((it) => !existsSync(`${import.meta.dirname}/${it}.test.ts`))).toEqual([]);
});

test('every card has its picture and its name', () => {
  const [pictures, strings] = [artIn('cards'), stringsOf('en')];
  const isWhole = (name) => pictures.includes(`cards/${name}`) && `card.${name}` in strings;
  expect(CARD_NAMES.filter((name) => !isWhole(name))).toEqual([]);
});

test('there are 48 treats or more, and every improvement of one or of a Special changes it', () => {
  const isImprovedTwice = (name) =>
    new Set(levelsOf(CARDS[name]).map((it) => JSON.stringify(it))).size === MOST_LEVEL;
  expect(TREAT_NAMES.length).toBeGreaterThanOrEqual(48);
  expect([...TREAT_NAMES, ...Object.keys(SPECIALS)].filter((it) => !isImprovedTwice(it))).toEqual(
    [],
  );
});

describe('together', () => {
  const firstOf = (name) => levelsOf(CARDS[name])[0];

  test('one card answers what another has done', () => {
    const game = streetWith({ fangs: 1, pinata: 1, pickpocket: 1 }, { line: 6 });
    goDownRoad(game);
    standOnLine(game);
    expect([ledBy(game), wispsInPurse(game)]).toEqual([
      6 + firstOf('pinata').wisps,
      firstOf('pickpocket').wisps,
    ]);
  });

  test('what they add to a ring multiplies, and each is credited with its part', () => {
    const { points } = ring(streetWith({}, { rims: [12] }));
    const events = goRound(streetWith({ lark: 1, lodgers: 1 }, { rims: [12] }));
    const byLark = percentOf(points, firstOf('lark').addsPercent);
    const byLodgers = percentOf(points + byLark, firstOf('lodgers').addsPercent);
    expect(ofType(events, 'ring-closed')[0].points).toBe(points + byLark + byLodgers);
    expect(ofType(events, 'card-acted')).toMatchObject([
      { card: 'lark', points: byLark },
      { card: 'lodgers', points: byLodgers },
    ]);
  });

  test('they add only so many wisps to a night', () => {
    const game = streetWith({ pinata: MOST_LEVEL }, { cards: { mostWisps: 5 } });
    for (let i = 0; i < 5; i++) biteOne(game);
    expect(ledBy(game)).toBe(5);
  });
});

describe('asleep', () => {
  const wakefulTicks = seconds(1);
  const HELD = { pinata: 1, tailwind: 1, lark: 1, whistle: 1, lasso: 1, guest: 1 };
  function asleep() {
    const game = streetWith(HELD, { rims: [12], line: 5, cards: { wakefulTicks } });
    expect(ticksUntil(game, 'cards-fell-asleep')).toBe(wakefulTicks);
    return game;
  }

  test('cards do nothing, and the Special is refused', () => {
    const game = asleep();
    const events = [...biteOne(game), ...pressSpecial(game), ...goRound(game)];
    const counts = ['card-acted', 'special-refused', 'ring-closed'].map((it) =>
      countOf(events, it),
    );
    expect([counts, paceOf(game, game.heroes[0])]).toEqual([[0, 1, 1], 100]);
  });

  test('a death does not wake them, and takes away nothing that they made of the night', () => {
    const game = asleep();
    const made = () => [game.ghosts.length, RINGS.of(game).tuning.grace];
    const before = made();
    hitHero(game, game.heroes[0], 'ghost');
    wait(game, 1);
    expect([areAsleep(HAND.of(game)), made()]).toEqual([true, before]);
  });

  test('the next dusk does', () => {
    const game = asleep();
    clearNight(game);
    until(game, () => game.night === 2);
    expect(areAsleep(HAND.of(game))).toBe(false);
  });
});
