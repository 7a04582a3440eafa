import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { mazeOf as drawn } from '../../tests/support/games';
import { recordBot } from '../../tests/support/recordings';
import { browser, carryOn, settle, sitDown, start } from '../../tests/support/storages';
import { earnedBy, Rival } from '../play/rival';
import { afresh, runOf } from '../play/run';
import { parseReplay } from '../runs/replay-file';
import { verify } from '../runs/verify';
import { addMaze } from '../workshop/library';
import { streakUpTo } from './progress';
import { reachIn, setReach } from './reach';
import { savedGamesOf } from './saved-games';
import { recentGames, SCORES, signScore, tableOf } from './scores';

let place, store;
beforeEach(async () => (store = await start((place = browser()).storage())));
afterEach(() => vi.useRealTimers());

const RACE = { rival: {} };
const setClock = (time) => vi.setSystemTime(new Date(time));
const reach = (night) =>
  store.update((profile) =>
    setReach(profile, { mode: 'classic' }, { lastNight: night, furthestNight: night }),
  );

test('a score is nameless until it is signed, and then keeps its name', async () => {
  const first = sitDown(store, {});
  await first.playOn(1, { score: 100 });
  signScore(store, first.records.table, first.records.id, 'Alice');
  await first.playOn(1, { score: 200 });
  const second = sitDown(store, {});
  await second.playOn(1, { score: 50 });
  const names = () => tableOf(store, 'classic-normal').map(({ name }) => name);
  expect(names()).toEqual(['Alice', '']);
  signScore(store, 'classic-normal', first.records.id, 'Bob');
  expect([names(), store.profile.value.names]).toEqual([
    ['Bob', ''],
    ['Bob', 'Alice'],
  ]);
});

test.each([
  ['a new game', 1, runOf({ mode: 'classic' }), 9],
  ['a race', 1, RACE, 9],
  ['a race from a later night', 4, RACE, 9],
  ['a restart', 4, afresh(runOf({ mode: 'classic', firstNight: 4 })), 9],
  ['a night that was picked', 4, {}, 5],
  ['the first night, picked', 1, {}, 2],
])('after clearing the first night of %s, from night %i', async (_, firstNight, run, lastNight) => {
  reach(9);
  await sitDown(store, { firstNight }, run).playOn(1, { phase: 'cleared' });
  expect(reachIn(store.profile.value, { mode: 'classic' })).toEqual({
    lastNight,
    furthestNight: 9,
  });
});

test('picking the first night moves Continue to it, for a player who has somewhere to continue', async () => {
  const reachAfterPicking = async () => {
    await sitDown(store, { firstNight: 1 }).playOn(1);
    return reachIn(store.profile.value, { mode: 'classic' });
  };
  expect(await reachAfterPicking()).toBeUndefined();
  reach(9);
  expect(await reachAfterPicking()).toEqual({ lastNight: 1, furthestNight: 9 });
});

test('a Daily belongs to its maze’s date, and the next one is today’s', async () => {
  setClock('2026-10-30T23:58');
  const setup = { mode: 'daily', seed: 20261030 };
  const late = sitDown(store, setup);
  setClock('2026-10-31T00:01');
  await late.playOn(1, { score: 100, phase: 'won' });
  await sitDown(store, afresh(runOf(setup)).setup).playOn(1, { score: 50, phase: 'won' });
  expect(tableOf(store, 'daily-rules-3-2026-10-30-normal')).toMatchObject([
    { score: 100, date: '2026-10-30' },
  ]);
  expect(tableOf(store, 'daily-rules-3-2026-10-31-normal')).toMatchObject([
    { score: 50, date: '2026-10-31' },
  ]);
  expect(streakUpTo(store.profile.value, '2026-10-31')).toBe(2);
});

test('a race of an old Daily is filed under its date, makes no streak, and restarts on its maze', async () => {
  setClock('2026-10-31T12:00');
  const setup = { mode: 'daily', seed: 20261030 };
  await sitDown(store, setup, RACE).playOn(1, { score: 100, phase: 'won' });
  expect(store.keysOf(SCORES)).toEqual(['daily-rules-3-2026-10-30-normal']);
  expect(streakUpTo(store.profile.value, '2026-10-31')).toBe(0);
  expect(afresh({ ...runOf(setup), ...RACE }).setup.seed).toBe(20261030);
});

test.each([
  ['a night not reached', { firstNight: 13 }],
  ['the nights after a win', { firstNight: 14 }],
  ['a day to come', { mode: 'daily', seed: 29991031 }],
  ['someone else’s maze', { maze: drawn('#P..#') }],
])('a race in %s enters no table', async (_, setup) => {
  await sitDown(store, setup, RACE).playOn(1, { score: 100 });
  expect([store.keysOf(SCORES), recentGames(store).length]).toEqual([[], 1]);
});

test('the nights after a win in Arcade count, with none of Classic played', async () => {
  store.update(({ feats }) => feats.push('arcade'));
  await sitDown(store, { firstNight: 14 }).playOn(1, { score: 100 });
  expect(store.keysOf(SCORES)).toEqual(['classic-endless-rules-2-normal']);
});

test('a race in a maze of one’s own counts', async () => {
  const maze = drawn('#P..#');
  addMaze(store, maze);
  const { records, playOn } = sitDown(store, { maze }, RACE);
  await playOn(1, { score: 100 });
  expect(records.rank).toBe(1);
});

test('a rival’s carried score is no head start', () => {
  const carried = { lives: 3, scores: [50_000, 0, 0, 0] };
  const { game, recording } = recordBot({ firstNight: 14, carried }, 300);
  expect([new Rival(recording).score, earnedBy(recording)]).toEqual([0, game.score - 50_000]);
});

test('a night resumed after a crash has its whole replay', async () => {
  await sitDown(store, { mode: 'harvest' }).playOn(200);
  // In play only the save is written; the shelf waits for a pause, which a crash does not give.
  place.replays.clear();
  const next = await start(place.storage());
  const { records, playOn } = carryOn(next, savedGamesOf(next, 'harvest')[0]);
  await playOn(100);
  const replay = parseReplay(place.replays.get(records.id));
  expect([replay.states[0].tick, replay.states.at(-1).tick, verify(replay).doubt]).toEqual([
    0,
    300,
    null,
  ]);
});

test('a finished night’s save stays until its score is stored', async () => {
  const { playOn } = sitDown(store, { mode: 'harvest' });
  await playOn(1);
  place.quota = 0;
  await playOn(1, { score: 900, phase: 'lost' });
  expect(savedGamesOf(await start(place.storage()), 'harvest')).toHaveLength(1);
  place.quota = Infinity;
  store.queue.retry();
  await settle();
  expect(savedGamesOf(await start(place.storage()), 'harvest')).toEqual([]);
});
