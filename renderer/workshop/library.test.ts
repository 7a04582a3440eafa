import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { mazeOf as drawn } from '../../tests/support/games';
import { browser, entryOf, settle, start } from '../../tests/support/storages';
import { toShareCode } from '../formats/share-code';
import { designsOf } from '../records/maze-tables';
import { enterScore, SCORES } from '../records/scores';
import { rankingOfMaze, tableFor } from '../records/tables';
import {
  addMaze,
  deletedMazes,
  deleteMaze,
  emptyBin,
  mazeOf,
  myMazes,
  nextToGo,
  OpenMaze,
  putInBin,
  savedMazeOf,
  undoDelete,
} from './library';

const [ONE, TWO, THREE, INVALID] = ['#P.#', '#P..#', '#P...#', '####'].map((row) => drawn(row));

let place, store;
beforeEach(async () => (store = await start((place = browser()).storage())));

test('an import never overwrites a maze of the same name, nor doubles an identical one', () => {
  for (const maze of [ONE, TWO, ONE]) addMaze(store, maze);
  expect(myMazes(store).map(mazeOf)).toEqual([TWO, ONE]);
});

test('a draft is kept beside the saved maze, and an invalid one can be saved', () => {
  const open = new OpenMaze(store, addMaze(store, ONE));
  open.keep(INVALID, 'draft');
  expect([mazeOf(open.stored), mazeOf({ ...open.stored, draft: null })]).toEqual([INVALID, ONE]);
  open.keep(INVALID, 'saved');
  expect([open.stored.draft, mazeOf(open.stored)]).toEqual([null, INVALID]);
});

test('deletions are undone, the latest first', () => {
  for (const id of [addMaze(store, ONE), addMaze(store, TWO)]) deleteMaze(store, id);
  undoDelete(store);
  expect(myMazes(store).map(mazeOf)).toEqual([TWO]);
});

test('the bin holds the last twenty', async () => {
  for (let i = 1; i <= 22; i++) {
    deleteMaze(store, addMaze(store, { ...ONE, name: `${i}` }));
    await settle();
  }
  expect(deletedMazes(store)).toHaveLength(20);
  expect(mazeOf(deletedMazes(store).at(-1)).name).toBe('3');
});

test('a deletion destroys only the maze that the author was told of', async () => {
  const bin = (name, doomed?) => deleteMaze(store, addMaze(store, { ...ONE, name }), doomed);
  for (let i = 1; i < 20; i++) bin(`${i}`);
  const toldOf = nextToGo(store);
  // Another window fills the bin meanwhile.
  await putInBin(store, TWO);
  bin('last', toldOf);
  await settle();
  expect([toldOf, deletedMazes(store).length]).toEqual([null, 21]);
  expect(mazeOf(nextToGo(store)).name).toBe('1');
});

test('the saved maze is the one in use, and a draft only where there is none', () => {
  new OpenMaze(store, addMaze(store, ONE)).keep(TWO, 'draft');
  new OpenMaze(store, 'new').keep(THREE, 'draft');
  expect(myMazes(store).map(savedMazeOf)).toEqual([THREE, ONE]);
});

test('of two editors on one maze in one window, the stale one saves a copy', () => {
  const id = addMaze(store, ONE);
  const [stale, fresh] = [new OpenMaze(store, id), new OpenMaze(store, id)];
  fresh.keep(TWO, 'saved');
  stale.keep(THREE, 'saved');
  expect(myMazes(store).map(mazeOf)).toEqual([THREE, TWO]);
});

test('mazes that shared an id in the first release are each kept, and deleted alone', async () => {
  const profile = JSON.parse(readFileSync('tests/released/1/profile.json', 'utf8'));
  const [a, b, c] = [ONE, TWO, THREE].map((maze) => ({
    id: 'same',
    saved: toShareCode(maze),
    draft: null,
  }));
  place = browser();
  place.items.set(
    'hallowmaze.profile',
    JSON.stringify({ ...profile, mazes: [a, b], deletedMazes: [c] }),
  );
  store = await start(place.storage());
  expect(myMazes(store).map(mazeOf)).toEqual([ONE, TWO]);
  deleteMaze(store, myMazes(store)[0].id);
  expect([myMazes(store).map(mazeOf), deletedMazes(store).map(mazeOf)]).toEqual([
    [TWO],
    [ONE, THREE],
  ]);
});

test('a damaged draft gives way to the saved maze', () => {
  addMaze(store, ONE);
  const own = { ...myMazes(store)[0], draft: 'HMZ1DAMAGED' };
  expect([mazeOf(own), mazeOf({ ...own, saved: null })]).toEqual([ONE, null]);
});

test('a table and its replays go with their maze, but not while it is drafted, saved or in the bin', async () => {
  const tables = [ONE, TWO, THREE].map((maze) =>
    tableFor({ mode: 'arcade', difficulty: 'normal', maze }),
  );
  tables.forEach((table, i) => {
    enterScore(store, table, entryOf(`game-${i}`, 10));
    store.replays.keep(`game-${i}`, Uint8Array.of(i));
  });
  new OpenMaze(store, addMaze(store, ONE)).keep(TWO, 'draft');
  deleteMaze(store, addMaze(store, THREE));
  await settle();
  expect(store.keysOf(SCORES)).toEqual(tables);

  emptyBin(store);
  await settle();
  expect([store.keysOf(SCORES), [...place.replays.keys()]]).toEqual([
    tables.slice(0, 2),
    ['game-0', 'game-1'],
  ]);
});

const scoreIn = (maze) => {
  const table = tableFor({ mode: 'arcade', difficulty: 'normal', maze });
  enterScore(store, table, entryOf(`game-${maze.width}`, 10));
  return table;
};

test('a changed maze keeps the scores of its earlier layouts, until it is emptied from the bin', async () => {
  const id = addMaze(store, ONE);
  const open = new OpenMaze(store, id);
  const first = scoreIn(ONE);
  open.keep(INVALID, 'saved');
  open.keep(TWO, 'draft');
  const second = scoreIn(TWO);
  open.keep(THREE, 'saved');
  await settle();

  store = await start(place.storage());
  expect(designsOf(myMazes(store)[0])).toEqual(
    [THREE, TWO, ONE].map((it) => rankingOfMaze(it).name),
  );
  deleteMaze(store, id);
  await settle();
  expect(store.keysOf(SCORES)).toEqual([first, second]);
  emptyBin(store);
  await settle();
  expect(store.keysOf(SCORES)).toEqual([]);
});

test('emptying the bin spares scores that another maze has, and those whose maze is not known', async () => {
  const [shared, stray] = [scoreIn(ONE), scoreIn(THREE)];
  new OpenMaze(store, addMaze(store, ONE)).keep(TWO, 'saved');
  deleteMaze(store, addMaze(store, ONE));
  emptyBin(store);
  await settle();
  expect(store.keysOf(SCORES)).toEqual([shared, stray]);
});
