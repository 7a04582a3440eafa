import { beforeEach, expect, test } from 'vitest';
import { savedRun } from '../../tests/support/endless';
import { LONG } from '../../tests/support/long';
import { browser, carryOn, peek, settle, sitDown, start } from '../../tests/support/storages';
import { nightsWonIn } from '../contract/almanac';
import { CHRONICLE } from '../mechanics/chronicle/chronicle';
import { LAST_NIGHT } from '../modes/endless/acts';
import { DECKS } from '../modes/endless/decks';
import {
  bestAt,
  bestMoonOf,
  deckOf,
  deedOf,
  hasHero,
  hasMet,
  lastOpenMoon,
  ownOptions,
} from '../modes/endless/earned';
import { offerIn } from '../modes/endless/offer';
import { isOver } from '../rules/world';
import { parseSavedGame } from '../runs/saved-game';
import { sequelOf } from '../runs/setup';
import { almanacOf, enterInAlmanac, noteChosen, SEEDS_REMEMBERED } from './almanacs';
import { formatDocument, parseDocument } from './document-kind';
import { newProfile, PROFILE } from './profile';
import { SAVED_GAME, savedGamesOf } from './saved-games';
import { tableOf } from './scores';

let place, store;
beforeEach(async () => (store = await start((place = browser()).storage())));

const FIRST = { hero: 'lamplighter', moon: 1, deck: 1 };
const almanac = (of = store) => almanacOf(of.profile.value, 'endless');
const enter = (into, found) => into.update((it) => enterInAlmanac(it, 'endless', found));

/** Carries on from the save for a tick, and pauses. */
async function resume(saved, into = store) {
  into.change(SAVED_GAME, saved.id, () => ({ ...saved, mode: 'endless', ticks: 0, isCopy: false }));
  const sitting = carryOn(into, saved);
  await sitting.playOn(0, { tick: sitting.game.tick + 1 });
  return sitting;
}

const atNight = (night, more = {}) => savedRun({ night, hand: [], ...more }, () => true);
const won = (options, more = {}) => savedRun({ ending: 'won', hand: [], options, ...more });

test('cards are met when they are offered, and ghosts when they are in the maze', async () => {
  const saved = savedRun({ stop: 'prize', options: FIRST });
  const offer = offerIn(carryOn(store, saved).game).filter(({ card }) => card);
  const { game } = await resume(saved);
  const stored = almanac(await peek(place.storage()));
  expect(offer.map(({ card }) => hasMet(stored, 'card', card))).toEqual([true, true, true]);
  expect(hasMet(stored, 'ghost', game.ghosts[0].kind)).toBe(true);
  expect([nightsWonIn(stored), hasMet(stored, 'keeper', 'sexton')]).toEqual([1, false]);
});

test('a hero is earned by a deed in one run, and not by two halves', async () => {
  const { of, least } = deedOf('witch');
  const run = async (seed, count) => {
    const { game, playOn } = sitDown(store, { mode: 'endless', seed });
    CHRONICLE.of(game).state.deeds[of] = count;
    await playOn(1);
    return [hasHero(almanac(), 'witch'), bestAt(almanac(), of)];
  };
  await run(1, least - 1);
  expect(await run(2, 1)).toEqual([false, least - 1]);
  expect(await run(3, least)).toEqual([true, least]);
  expect(hasHero({ ...almanac(), bests: {} }, 'witch')).toBe(true);
});

test('a run’s nights count once, however often it is carried on or raced', async () => {
  const [early, late] = [atNight(2), atNight(3)];
  for (const saved of [early, late, early, { ...late, id: 'a-race' }]) await resume(saved);
  expect(nightsWonIn(almanac())).toBe(2);
  await resume({ ...atNight(2, { seed: 99 }), id: 'another' });
  expect(nightsWonIn(almanac())).toBe(3);
});

test('the deck grows on the night that earns it, and never shrinks', async () => {
  enter(store, { nightsWon: { 1234: DECKS[1].nights - 1 } });
  expect(deckOf(almanac())).toBe(1);
  await resume(atNight(2));
  expect(ownOptions(almanac(), { deck: DECKS.length }).deck).toBe(2);
  expect(deckOf({ ...almanac(), nightsWon: {} })).toBe(2);
});

test('a win opens the next moon for its hero, even if the fanfare is cut short', LONG, async () => {
  const { game, records, playOn } = await resume(won(FIRST, { difficulty: 'gentle', score: 500 }));
  expect([game.phase, savedGamesOf(store, 'endless').length]).toEqual(['cleared', 1]);
  expect(['lamplighter', 'piper'].map((it) => lastOpenMoon(almanac(), it))).toEqual([2, 1]);
  expect(['gentle', 'normal'].map((it) => bestMoonOf(almanac(), FIRST.hero, it))).toEqual([1, 0]);

  while (!isOver(game)) await playOn(60);
  await settle();
  expect(savedGamesOf(store, 'endless')).toEqual([]);
  expect(tableOf(store, records.table)).toMatchObject([{ isWon: true, options: FIRST }]);
  expect([lastOpenMoon(almanac(), FIRST.hero), nightsWonIn(almanac())]).toEqual([2, LAST_NIGHT]);
});

test('a hero whose deed was done before it was asked for is the player’s own', LONG, async () => {
  const { of, least } = deedOf('witch');
  enter(store, { bests: { [`deed/${of}`]: least } });
  await resume(won({ ...FIRST, hero: 'witch' }));
  expect(bestMoonOf(almanac(), 'witch')).toBe(1);
});

test.each([
  ['hero', { hero: 'guiser' }, 0],
  ['moon', { moon: 2 }, 0],
  ['deck', { deck: DECKS.length }, 1],
])('a win with a friend’s %s opens nothing out of turn', LONG, async (_, lent, best) => {
  const options = { ...FIRST, ...lent };
  await resume(won(options));
  expect(bestMoonOf(almanac(), options.hero)).toBe(best);
  expect(ownOptions(almanac(), options)).toEqual({
    ...FIRST,
    deck: DECKS.filter(({ nights }) => nights <= LAST_NIGHT).length,
  });
});

test('the nights beyond the last count only after a win', LONG, async () => {
  const unearned = sitDown(store, { mode: 'endless', firstNight: LAST_NIGHT + 1 });
  await unearned.playOn(1, { score: 100 });
  expect([unearned.records.mayRank, nightsWonIn(almanac())]).toEqual([false, 0]);

  const saved = won(FIRST);
  const { game, playOn } = await resume(saved);
  while (!isOver(game)) await playOn(60);
  const beyond = sitDown(store, sequelOf(parseSavedGame(saved).setup, game));
  await beyond.playOn(1, { phase: 'cleared' });
  expect([beyond.records.mayRank, nightsWonIn(almanac())]).toEqual([true, LAST_NIGHT + 1]);
});

test('two windows lose nothing of each other’s', async () => {
  const other = await start(place.storage());
  enter(store, { marks: ['a'], bests: { x: 5, y: 1 }, nightsWon: { 1: 4, 2: 2 } });
  enter(other, { marks: ['b'], bests: { x: 2, y: 3 }, nightsWon: { 2: 6 } });
  other.update((profile) => noteChosen(profile, 'endless', { moon: 2 }));
  await settle();
  expect(almanac(await peek(place.storage()))).toEqual({
    marks: expect.arrayContaining(['a', 'b']),
    bests: { x: 5, y: 3 },
    nightsWon: { 1: 4, 2: 6 },
    chosen: { moon: 2 },
  });
});

test('a backup’s adds to the player’s, once, and leaves their choice', () => {
  const [own, backup] = [newProfile(), newProfile()];
  enterInAlmanac(own, 'endless', { nightsWon: { 1: 9 } });
  noteChosen(own, 'endless', { hero: 'piper' });
  enterInAlmanac(backup, 'endless', { marks: ['a'], nightsWon: { 1: 4, 2: 3 } });
  noteChosen(backup, 'endless', { hero: 'witch' });
  const once = PROFILE.merge(own, backup, undefined).value;
  expect(once.almanacs.endless).toEqual({
    marks: ['a'],
    bests: {},
    nightsWon: { 1: 9, 2: 3 },
    chosen: { hero: 'piper' },
  });
  expect(PROFILE.merge(once, backup, undefined).value).toEqual(once);
});

test('what a full disk refused is stored once there is room', async () => {
  place.quota = 0;
  await resume(atNight(2));
  expect([store.stateOf(PROFILE), nightsWonIn(almanac())]).toEqual(['failed', 1]);
  place.quota = Infinity;
  store.queue.retry();
  await settle();
  expect(nightsWonIn(almanac(await peek(place.storage())))).toBe(1);
});

test('a profile from before there were almanacs opens with none', () => {
  const { almanacs: _, ...earlier } = JSON.parse(formatDocument(PROFILE, newProfile()));
  expect(parseDocument(PROFILE, JSON.stringify(earlier)).value).toEqual(newProfile());
});

test('years of runs do not swell the profile, and the longest stay', () => {
  const runs = Array.from({ length: 2 * SEEDS_REMEMBERED }, (_, seed) => [seed, 1 + (seed % 2)]);
  enter(store, { nightsWon: Object.fromEntries(runs) });
  expect(nightsWonIn(almanac())).toBe(2 * SEEDS_REMEMBERED);
  expect(SEEDS_REMEMBERED).toBeGreaterThan(DECKS.at(-1).nights);
});
