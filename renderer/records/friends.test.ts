import { beforeEach, expect, test } from 'vitest';
import { backUp, restoreFrom } from '../../tests/support/backups';
import { mazeOf as drawn } from '../../tests/support/games';
import { recordBot } from '../../tests/support/recordings';
import { browser, entryOf, settle, sitDown, start } from '../../tests/support/storages';
import { DAILY_RANKING } from '../modes/daily/mode';
import { formatReplay, labelOf, parseReplay, withLabel } from '../runs/replay-file';
import { addMaze, deleteMaze, emptyBin } from '../workshop/library';
import { nameFriend, noteExported, removeFriend, stateOfFriend, welcomeFriend } from './friends';
import { newProfile } from './profile';
import { bestScore, datesOf, enterScore, FRIENDS, friendsOn, linesOf, recentGames } from './scores';

const TABLE = 'classic-normal';
const fileOf = (setup, ticks = 200) => parseReplay(formatReplay(recordBot(setup, ticks).recording));
const [ONE, TWO] = [fileOf({}), fileOf({}, 300)];
const namesIn = (store) => friendsOn(store, TABLE).map(({ name }) => name);

let place, store;
beforeEach(async () => (store = await start((place = browser()).storage())));

async function restart() {
  await settle();
  return start(place.storage());
}

test.each([
  [{ mode: 'witching', firstNight: 3, difficulty: 'gentle' }, 'witching-3-rules-2-gentle'],
  [{ mode: 'daily', seed: 20261031 }, 'daily-rules-3-2026-10-31-normal'],
  [{ mode: 'arcade', firstNight: 9 }, 'arcade-rules-2-normal'],
])('a friend’s %o joins %s with its replay, and earns the player nothing', async (setup, table) => {
  const recording = fileOf(setup);
  const { id } = await welcomeFriend(store, recording, { name: 'Zoé', speed: 70 });
  const next = await restart();
  expect(linesOf(next, table)).toMatchObject([
    { name: 'Zoé', speed: 70, rank: null, score: recording.states.at(-1).score },
  ]);
  expect(parseReplay(await next.replays.read(id))).toEqual(recording);
  expect([bestScore(next, table), recentGames(next), next.profile.value]).toEqual([
    0,
    [],
    newProfile(),
  ]);
});

test('the player’s ten keep their places and their numbers', async () => {
  for (let score = 1; score <= 10; score++)
    enterScore(store, TABLE, entryOf(`own-${score}`, score));
  await welcomeFriend(store, ONE, {});
  expect(linesOf(store, TABLE).map(({ rank }) => rank)).toEqual([
    null,
    1,
    2,
    3,
    4,
    5,
    6,
    7,
    8,
    9,
    10,
  ]);
  const { records, playOn } = sitDown(store, {});
  await playOn(1, { score: 11 });
  expect(records.rank).toBe(1);
});

test('one game is there once, under the first name that it was given', async () => {
  await Promise.all([welcomeFriend(store, ONE, {}), welcomeFriend(store, ONE, {})]);
  for (const name of ['Zoé', 'Max']) await welcomeFriend(store, fileOf({}), { name });
  expect(namesIn(store)).toEqual(['Zoé']);
});

test('an eleventh that is the lowest is not kept, and one that is pushed out takes its replay', async () => {
  const lowest = await welcomeFriend(store, ONE, {});
  for (let i = 0; i < 10; i++) enterScore(store, TABLE, entryOf(`friend-${i}`, 9000), FRIENDS);
  expect(await welcomeFriend(store, ONE, {})).toBe('tooLow');
  expect(await (await restart()).replays.read(lowest.id)).toBe(null);
});

test('one’s own replay is no friend’s, and another game with the same score is', async () => {
  await sitDown(store, {}).playOn(200);
  const twin = { ...ONE, setup: { ...ONE.setup, seed: 2 } };
  expect(await welcomeFriend(store, ONE, { name: 'Zoé' })).toBe('own');
  expect(await welcomeFriend(store, twin, {})).toMatchObject({ table: TABLE });
});

test('one’s own replay is known by a table that has since closed', async () => {
  const recording = fileOf({ mode: 'arcade' });
  enterScore(store, 'arcade-normal', entryOf('mine', recording.states.at(-1).score));
  store.replays.keep('mine', formatReplay(recording));
  expect(await welcomeFriend(store, recording, {})).toBe('own');
});

test('a friend’s game without rings in a maze that has them stays out of their table', async () => {
  const maze = drawn('#P.w...#');
  addMaze(store, maze);
  const tableIn = async (mode) =>
    (await welcomeFriend(store, fileOf({ mode, maze, seed: mode.length }), {})).table;
  expect(await tableIn('classic')).toMatch(/^maze-\w+-normal$/);
  expect(await tableIn('arcade')).toMatch(/^maze-\w+-rules-2-normal$/);
});

test('an export is known for one’s own when no list has it, also after a move by backup', async () => {
  noteExported(store, ONE);
  const elsewhere = await start(browser().storage());
  await restoreFrom(elsewhere, await backUp(store));
  expect(await welcomeFriend(elsewhere, ONE, {})).toBe('own');
});

test('naming offers the name to nobody else, and removing takes the replay and the date', async () => {
  const friend = await welcomeFriend(store, fileOf({ mode: 'daily', seed: 20261031 }), {});
  nameFriend(store, friend, 'Max');
  expect([linesOf(store, friend.table)[0].name, store.profile.value.names]).toEqual(['Max', []]);
  expect(datesOf(store, DAILY_RANKING)).toEqual(['2026-10-31']);
  removeFriend(store, friend);
  expect([datesOf(await restart(), DAILY_RANKING), place.replays.size]).toEqual([[], 0]);
});

test('a backup brings friends as friends, with their replays, however often it is restored', async () => {
  const { id } = await welcomeFriend(store, ONE, { name: 'Zoé' });
  const backup = await backUp(store);
  const elsewhere = await start(browser().storage());
  expect(await restoreFrom(elsewhere, backup)).toMatchObject({ scores: 1, replays: 1 });
  expect(await restoreFrom(elsewhere, backup)).toMatchObject({ scores: 0, replays: 0 });
  expect([namesIn(elsewhere), bestScore(elsewhere, TABLE)]).toEqual([['Zoé'], 0]);
  expect(parseReplay(await elsewhere.replays.read(id))).toEqual(ONE);
});

test('on a full disk it is not called saved until it is', async () => {
  place.quota = 0;
  const friend = await welcomeFriend(store, ONE, { name: 'Zoé' });
  await settle();
  expect([stateOfFriend(store, friend), namesIn(store)]).toEqual(['failed', ['Zoé']]);
  place.quota = Infinity;
  store.queue.retry();
  expect([namesIn(await restart()), stateOfFriend(store, friend)]).toEqual([['Zoé'], 'saved']);
});

test('a removal that is saved late undoes nothing that another window has added', async () => {
  const friend = await welcomeFriend(store, ONE, { name: 'Zoé' });
  const other = await restart();
  place.quota = 0;
  removeFriend(store, friend);
  await settle();
  place.quota = Infinity;
  await welcomeFriend(other, TWO, { name: 'Max' });
  await settle();
  store.queue.retry();
  expect(namesIn(await restart())).toEqual(['Max']);
});

test('a game in a maze of one’s own is listed only while the player has that maze', async () => {
  const maze = drawn('#P....#');
  const recording = fileOf({ maze });
  expect(await welcomeFriend(store, recording, {})).toBe('noTable');
  const id = addMaze(store, maze);
  const { table } = await welcomeFriend(store, recording, {});
  deleteMaze(store, id);
  await settle();
  expect(friendsOn(store, table)).toHaveLength(1);
  emptyBin(store);
  await settle();
  expect(friendsOn(store, table)).toEqual([]);
});

test('a label leaves the replay as it was, and a bad one is dropped', async () => {
  const signed = withLabel(formatReplay(ONE), entryOf('game', 1, { name: '<b>Zoé', speed: 50 }));
  expect([labelOf(signed), parseReplay(signed)]).toEqual([
    { name: '<b>Zoé', speed: 50, date: '2026-10-31' },
    ONE,
  ]);
  expect(labelOf(withLabel(signed, entryOf('game', 1)))).toEqual({ date: '2026-10-31' });
  for (const bad of [
    { name: 7, speed: 'fast', date: 'Tuesday' },
    { name: 'a\nb', speed: 5 },
  ])
    expect(labelOf(new TextEncoder().encode(JSON.stringify(bad)))).toEqual({});
  await welcomeFriend(store, ONE, { name: 'W'.repeat(10_000) });
  expect(namesIn(store)).toEqual(['W'.repeat(14)]);
});

test('a friend’s score has the day that its file gives, and no other', async () => {
  await welcomeFriend(store, ONE, { date: '2026-10-01' });
  await welcomeFriend(store, TWO, {});
  const days = friendsOn(store, 'classic-normal').map(({ playedOn }) => playedOn);
  expect(days.sort()).toEqual(['2026-10-01', undefined]);
});
