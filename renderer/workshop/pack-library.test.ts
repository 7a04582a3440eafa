import { beforeEach, expect, test } from 'vitest';
import { backUp, restoreFrom } from '../../tests/support/backups';
import { mazeOf as drawn } from '../../tests/support/games';
import { recordBot } from '../../tests/support/recordings';
import { browser, settle, sitDown, start } from '../../tests/support/storages';
import { welcomeFriend } from '../records/friends';
import { designsOf } from '../records/maze-tables';
import { SCORES } from '../records/scores';
import { formatReplay, parseReplay } from '../runs/replay-file';
import { verify } from '../runs/verify';
import { addMaze, deletedMazes, mazeOf, OpenMaze } from './library';
import {
  addNight,
  addPack,
  deletePack,
  moveNight,
  myPacks,
  packOf,
  removeNight,
} from './pack-library';

const [ONE, TWO, THREE] = ['#P.#', '#P.w.#', '#P...#'].map((row) => drawn(row));
const PACK = { name: 'Three', mazes: [ONE, TWO, THREE] };
const TO_WIN = 2000;

let place, store;
beforeEach(async () => (store = await start((place = browser()).storage())));
const ordersIn = (it) => myPacks(it).map((own) => packOf(own).mazes);

test('a pack keeps its own copies, in the order given, and is not imported twice', () => {
  const id = addPack(store, { name: 'Three', mazes: [] });
  const open = new OpenMaze(store, addMaze(store, TWO));
  for (const maze of [TWO, THREE, ONE]) addNight(store, id, maze);
  moveNight(store, myPacks(store)[0], 2, 0);
  open.keep(THREE, 'saved');
  expect([addPack(store, PACK), ordersIn(store)]).toEqual([id, [PACK.mazes]]);
});

test('a full pack takes no more', () => {
  const id = addPack(store, { name: 'Full', mazes: Array(30).fill(ONE) });
  expect(addNight(store, id, TWO)).toMatchObject({ key: 'problem.packTooLong' });
  expect(ordersIn(store)[0]).toHaveLength(30);
});

test('a maze that is taken out goes to the bin, unless My Mazes has it', async () => {
  addPack(store, PACK);
  addMaze(store, ONE);
  for (let i = 0; i < 2; i++) await removeNight(store, myPacks(store)[0], 0);
  expect([ordersIn(store), deletedMazes(store).map(mazeOf)]).toEqual([[[THREE]], [TWO]]);
});

test('on a full disk a maze stays in its pack until the bin has it', async () => {
  addPack(store, PACK);
  await settle();
  place.quota = 0;
  void removeNight(store, myPacks(store)[0], 0);
  await settle();
  expect(ordersIn(store)).toEqual([PACK.mazes]);
  place.quota = Infinity;
  store.queue.retry();
  await settle();
  const next = await start(place.storage());
  expect([ordersIn(next), deletedMazes(next).map(mazeOf)]).toEqual([[[TWO, THREE]], [ONE]]);
});

test('a stale window moves, takes out and deletes nothing that it has not seen', async () => {
  addPack(store, PACK);
  await settle();
  const [seen] = myPacks(store);
  moveNight(await start(place.storage()), seen, 0, 2);
  await settle();
  moveNight(store, seen, 1, 0);
  await removeNight(store, seen, 0);
  deletePack(store, seen);
  expect([ordersIn(store), deletedMazes(store)]).toEqual([[[TWO, THREE, ONE]], []]);
});

test('a change that a full disk held back is kept beside another window’s', async () => {
  const id = addPack(store, { name: 'Short', mazes: [ONE] });
  await settle();
  place.quota = 0;
  addNight(store, id, TWO);
  await settle();
  place.quota = Infinity;
  addNight(await start(place.storage()), id, THREE);
  store.queue.retry();
  await settle();
  expect(ordersIn(await start(place.storage()))).toEqual(
    expect.arrayContaining([
      [ONE, TWO],
      [ONE, THREE],
    ]),
  );
});

test('winning one opens its nights and none of Arcade’s, and a backup brings it all back', async () => {
  addPack(store, PACK);
  const [{ ranking }] = myPacks(store);
  const { game, playOn } = sitDown(store, { mode: 'arcade', pack: PACK });
  while (game.phase !== 'won') await playOn(20);

  const other = await start(browser().storage());
  const restored = await restoreFrom(other, await backUp(store));
  expect(restored).toMatchObject({ packs: 1, scores: 1, replays: 1 });
  expect([ordersIn(other), other.keysOf(SCORES)]).toEqual([
    [PACK.mazes],
    [`${ranking}-rules-2-normal`],
  ]);
  const { packs, progress, feats } = other.profile.value;
  expect([packs, progress, feats]).toEqual([
    { [ranking]: { lastNight: 3, furthestNight: 3 } },
    {},
    [],
  ]);

  deletePack(other, myPacks(other)[0]);
  await settle();
  expect(other.keysOf(SCORES)).toEqual([]);
});

test('a night that has not been reached is not ranked', () => {
  expect(sitDown(store, { mode: 'arcade', pack: PACK, firstNight: 2 }).records.mayRank).toBe(false);
});

test.each([
  ['arcade', 'plain', 1, PACK],
  [
    'rooftops',
    'nimble',
    2,
    { ...PACK, mazes: [{ ...ONE, heights: '1111' }, drawn('#P._#'), THREE] },
  ],
])(
  'a replay of one in %s is vouched for, and is a friend’s once the pack is here',
  async (mode, build, firstNight, pack) => {
    const { recording } = recordBot(
      { mode, firstNight, builds: Array(4).fill(build), pack },
      TO_WIN,
    );
    const read = parseReplay(formatReplay(recording));
    expect(verify(read)).toMatchObject({ doubt: null, game: { phase: 'won', night: 3 } });
    expect(await welcomeFriend(store, read, {})).toBe('noTable');
    addPack(store, pack);
    expect(await welcomeFriend(store, read, {})).toHaveProperty('table');
  },
);

test.each([
  ['other mazes', { pack: { ...PACK, mazes: [ONE, THREE, THREE] } }],
  ['fewer mazes', { pack: { ...PACK, mazes: [ONE] } }],
  ['a mode that takes none', { mode: 'classic' }],
  ['a maze as well', { maze: ONE }],
])('a replay that claims %s is not vouched for', (_, claim) => {
  const { recording } = recordBot({ mode: 'arcade', pack: PACK }, TO_WIN);
  const forged = formatReplay({ ...recording, setup: { ...recording.setup, ...claim } });
  expect(verify(parseReplay(forged)).doubt).not.toBeNull();
});

test('a changed pack keeps the scores that it had, until it is deleted', async () => {
  const id = addPack(store, PACK);
  const [{ ranking }] = myPacks(store);
  await sitDown(store, { mode: 'arcade', pack: PACK }).playOn(1, { score: 100 });
  moveNight(store, myPacks(store)[0], 0, 1);
  addNight(store, id, ONE);
  await settle();
  store = await start(place.storage());
  const [own] = myPacks(store);
  expect([designsOf(own), store.keysOf(SCORES)]).toEqual([
    [own.ranking, ranking],
    [`${ranking}-rules-2-normal`],
  ]);
  deletePack(store, own);
  await settle();
  expect(store.keysOf(SCORES)).toEqual([]);
});
