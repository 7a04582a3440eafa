import { expect, test } from 'vitest';
import { mazeOf as drawn } from '../../tests/support/games';
import { withMode } from '../../tests/support/recordings';
import { browser, sitDown, start } from '../../tests/support/storages';
import { MODES } from '../modes/registry';
import { isDocumentName } from '../platform/document-name';
import { translator } from '../text/translator';
import { closedListings } from '../ui/scores/listings';
import { tableOf } from './scores';
import { readTableName, tableFor, tableName } from './tables';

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
