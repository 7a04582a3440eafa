import { beforeEach, expect, test } from 'vitest';
import { browser, entryOf, start } from '../../../../tests/support/storages';
import { bestScore, enterScore, FRIENDS } from '../../../records/scores';
import { tableFor } from '../../../records/tables';
import { marksOf } from '../../witching/grades';
import { dailySetup, datesIn, dayOf, monthsToShow, weekdayOf } from './days';

const DATE = '2026-10-31';
const tableOn = (difficulty) => tableFor(dailySetup(DATE, difficulty));
let store;
beforeEach(async () => (store = await start(browser().storage())));

test('a day shows its best medal on any difficulty', () => {
  enterScore(store, tableOn('gentle'), entryOf('a', marksOf('daily').silver));
  enterScore(store, tableOn('normal'), entryOf('b', marksOf('daily').silver - 1));
  expect(dayOf(store, DATE)).toMatchObject({ grade: 'silver', playedOn: 'gentle', isDone: false });
});

test('a day cleared in the plain maze is done, and neither its score nor a friend’s is a best', () => {
  store.update(({ dailies }) => dailies.push(DATE));
  enterScore(store, `daily-${DATE}-normal`, entryOf('released', 1e9));
  enterScore(store, tableOn('normal'), entryOf('friend', 1e9), FRIENDS);
  expect(dayOf(store, DATE)).toEqual({ date: DATE, isDone: true });
  expect(bestScore(store, tableOn('normal'))).toBe(0);
});

test('the calendar has the last twelve months, and older ones that were played in', () => {
  store.update(({ dailies }) => dailies.push('2019-05-05', '2031-01-01'));
  enterScore(store, 'daily-2020-02-29-normal', entryOf('released', 10));
  const months = monthsToShow(store, DATE);
  expect([months.length, ...months.slice(0, 3), months.at(-1)]).toEqual([
    14,
    '2019-05',
    '2020-02',
    '2025-11',
    '2026-10',
  ]);
});

test('months have their own days, and weeks begin on Monday', () => {
  expect(['2027-02', '2028-02', '2026-11', '2026-12'].map((it) => datesIn(it).length)).toEqual([
    28, 29, 30, 31,
  ]);
  expect(['2026-11-01', '2026-11-02'].map(weekdayOf)).toEqual([6, 0]);
});
