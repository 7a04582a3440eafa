import { expect, test } from 'vitest';
import { mazeOf as drawn } from '../../tests/support/games';
import { withMode } from '../../tests/support/recordings';
import { browser, entryOf, settle, sitDown, start } from '../../tests/support/storages';
import { MODES } from '../modes/registry';
import { isDocumentName } from '../platform/document-name';
import { translator } from '../text/translator';
import { closedListings, ownListings } from '../ui/scores/listings';
import { describeBest } from '../ui/workshop/own-scores';
import { addMaze, deleteMaze, emptyBin } from '../workshop/library';
import { enterScore, SCORES, tableOf } from './scores';
import {
  designOf,
  rankingOfMaze,
  rankingOfPack,
  readTableName,
  tableFor,
  tableName,
} from './tables';

test('every revision of every ranking has a name of its own, which says what it is', () => {
  const names = [
    ...Object.values(MODES).flatMap(({ tables }) => tables.map(({ name }) => name)),
    'maze-r2-dark',
  ];
  for (const name of names)
    for (const revision of [1, 2, 3, 12])
      for (const date of [undefined, '2026-10-31']) {
        const table = tableName({ name, revision }, 'nightmare', date);
        expect(readTableName(table)).toEqual({ name, revision, date, difficulty: 'nightmare' });
        expect(isDocumentName(`scores-${table}`)).toBe(true);
      }
});

test('a theme parts a maze’s or a pack’s scores only where it changes the game', () => {
  const tablesOf = (maze) =>
    ['graveyard', 'marsh', 'catacombs'].map((theme) => [
      tableFor({ mode: 'arcade', difficulty: 'normal', maze: { ...maze, theme } }),
      tableFor({ mode: 'arcade', difficulty: 'normal', pack: { mazes: [{ ...maze, theme }] } }),
    ]);
  expect(new Set(tablesOf(drawn('#P..#')).flat()).size).toBe(2);
  const [lit, alsoLit, dark] = tablesOf(drawn('#P.w#'));
  expect([alsoLit, new Set([...lit, ...dark]).size]).toEqual([lit, 4]);
});

test('raising a revision closes its tables whole, under Earlier rules, and begins new ones', async () => {
  const store = await start(browser().storage());
  const app = { t: translator('en'), store, preferences: { value: { language: 'en' } } };
  const before = sitDown(store, { mode: 'arcade' });
  await before.playOn(1, { score: 900 });
  expect(closedListings(app)).toEqual([]);

  const tables = MODES.arcade.tables.map((it) => ({ ...it, revision: it.revision + 1 }));
  const after = withMode('arcade', { tables }, () => sitDown(store, { mode: 'arcade' }));
  await after.playOn(1, { score: 100 });
  const [closed, ...others] = withMode('arcade', { tables }, () => closedListings(app));
  expect([after.records.rank, others]).toEqual([1, []]);
  expect(closed.title).toBe(`Arcade, rules no. ${closed.revision}`);
  expect(tableOf(store, tableName(closed, 'normal'))).toMatchObject([{ score: 900 }]);
});

test('only the mazes and packs that are played with rings have begun new tables', () => {
  const [plain, graves, wisps] = ['#P..#', '#P.+#', '#P.w#'].map((it) => drawn(it));
  const roof = { ...wisps, heights: '11110' };
  const revisions = [plain, graves, wisps, roof].map((maze) => rankingOfMaze(maze).revision);
  expect(revisions).toEqual([1, 1, 2, 1]);
  const packs = [
    [plain, graves],
    [plain, wisps],
    [wisps, roof],
  ];
  expect(packs.map((mazes) => rankingOfPack({ mazes }).revision)).toEqual([1, 2, 1]);
});

test('a maze’s scores from before rings are shown with it, and go only when it does', async () => {
  const store = await start(browser().storage());
  const app = { t: translator('en'), store, preferences: { value: { language: 'en' } } };
  const maze = drawn('#P.w#');
  const [id, ranking] = [addMaze(store, maze), rankingOfMaze(maze)];
  const enter = (changes, score) =>
    enterScore(
      store,
      tableName({ ...ranking, ...changes }, 'normal'),
      entryOf(`at-${score}`, score),
    );
  enter({ revision: 1 }, 900);
  enter({ revision: 1, name: `${ranking.name}-dark` }, 800);
  expect(describeBest(app, ranking)).toBe('Earlier rules: 900');
  enter({}, 100);
  expect(describeBest(app, ranking)).toBe('Best: 100');
  const titles = ownListings(app, ranking, [designOf(ranking)]).map(({ title }) => title);
  expect(titles).toEqual(['As it is', 'Earlier rules', 'In the dark, earlier rules']);

  deleteMaze(store, id);
  expect(store.keysOf(SCORES)).toHaveLength(3);
  emptyBin(store);
  await settle();
  expect(store.keysOf(SCORES)).toEqual([]);
});
