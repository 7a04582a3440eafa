/** Witching Hour and the Daily have new rules since 0.2.0, and whatever was earned under the old is kept. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAILY_RANKING } from '../../renderer/modes/daily/mode';
import { dayOf } from '../../renderer/modes/daily/presentation/days';
import { marksOf } from '../../renderer/modes/witching/grades';
import { WITCHING } from '../../renderer/modes/witching/mode';
import { streakUpTo } from '../../renderer/records/progress';
import { medalsWonOn } from '../../renderer/records/score-medals';
import { bestScore, enterScore, tableOf } from '../../renderer/records/scores';
import { tableFor } from '../../renderer/records/tables';
import { translator } from '../../renderer/text/translator';
import { standingIn } from '../../renderer/ui/modes/standing';
import { closedListings } from '../../renderer/ui/scores/listings';
import { browser, entryOf, start } from '../support/storages';

const STORED = JSON.parse(readFileSync(join(import.meta.dirname, '4/local-storage.json'), 'utf8'));
const DAY = '2026-12-31';
const [COURSE, DAILY, PLAIN] = ['witching-2-normal', `daily-hour-${DAY}-normal`, 'daily-2026-10-30-normal'];
const TODAYS_COURSE = tableFor({ mode: 'witching', firstNight: 2, difficulty: 'normal' });
const t = translator('en');
const storedIn = (table) => JSON.parse(STORED[`hallowmaze.scores-${table}`]);

/** The bot that made that store won no medal, so `raised` gives tables' first lines other scores. */
function released(raised = {}) {
  const place = browser();
  for (const item of Object.entries(STORED)) place.items.set(...item);
  for (const [table, score] of Object.entries(raised)) {
    const document = storedIn(table);
    document.entries[0].score = score;
    place.items.set(`hallowmaze.scores-${table}`, JSON.stringify(document));
  }
  return start(place.storage());
}

test('their tables are closed whole, under names that say what they were', async () => {
  const store = await released();
  for (const table of [COURSE, DAILY, PLAIN])
    expect(tableOf(store, table)).toMatchObject(storedIn(table).entries);
  expect(closedListings({ t, store }).map(({ title }) => title)).toEqual(
    expect.arrayContaining(['Harvest Moon Reel (before rings)', 'Daily (before rings)', 'Old Daily (plain maze)']),
  );
});

test.each([
  [269_999, 0],
  [270_000, 1],
  [390_000, 2],
  [630_000, 3],
])('a course’s %i keeps the %i medals that it won then, and is no best today', async (score, won) => {
  const store = await released({ [COURSE]: score });
  expect(medalsWonOn(store, WITCHING.tables[1], ['normal'])).toBe(won);
  expect(standingIn('witching', store, t, DAY).words).toBe(`${won}/12 medals`);
  expect(bestScore(store, TODAYS_COURSE)).toBe(0);
});

test('a medal that is won again counts once, and a lesser one takes nothing away', async () => {
  const store = await released({ [COURSE]: 390_000 });
  const counts = Object.entries(marksOf(2)).map(([grade, score]) => {
    enterScore(store, TODAYS_COURSE, entryOf(grade, score));
    return medalsWonOn(store, WITCHING.tables[1]);
  });
  expect(counts).toEqual([2, 2, 3]);
});

test('the calendar keeps a day’s medal and the streak, and the plain maze still gives no medal', async () => {
  const store = await released({ [DAILY]: 420_000, [PLAIN]: 9_000_000 });
  expect(dayOf(store, DAY).grade).toBe('silver');
  expect(medalsWonOn(store, DAILY_RANKING, ['gentle'], DAY)).toBe(0);
  expect(dayOf(store, '2026-10-30')).toMatchObject({ isDone: true, grade: undefined });
  const { dailies } = JSON.parse(STORED['hallowmaze.profile']);
  for (const date of dailies) expect(dayOf(store, date).isDone).toBe(true);
  expect(streakUpTo(store.profile.value, '2026-10-30')).toBe(
    dailies.filter((date) => date <= '2026-10-30').length,
  );
});
