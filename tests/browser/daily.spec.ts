import { readFileSync } from 'node:fs';
import { seconds } from '../../renderer/rules/units';
import { STANDARD_PAD } from '../support/pads';
import { TODAY } from './clock';
import { friendsReplay } from './files';
import { expect, test } from './player';
import { clippedElements, seriousViolations } from './screen-faults';

test('a friend’s Daily is raced to midnight, copied, and retried with one press @long', async ({
  page,
  context,
  game,
}) => {
  test.slow();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.open((profile) => {
    profile.dailies = ['2026-10-30'];
    profile.settings.textSize = 140;
  });
  await game.drop('day.hreplay', friendsReplay('Zoé', { mode: 'daily', seed: 20261031 }, 1200));
  await expect(game.top).toContainText('Kept as a friend’s score, in the top ten for Normal');
  await game.reload();
  await game.click('Ways to play', /^Daily/);
  await expect(game.top).toContainText('No score yet');
  await game.click('Top ten', /Zoé.*Friend’s score/, 'Race it');
  await game.expectScreen('game');

  // Five minutes are drawn much sooner in a small window.
  const size = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 180 });
  for (const [minute, key] of ['Left', 'Up', 'Right', 'Down', 'Left'].entries()) {
    await page.keyboard.down(`Arrow${key}`);
    await game.hurryUntil((s, tick) => s.tick > tick, seconds(60 * (minute + 1)));
    await page.keyboard.up(`Arrow${key}`);
  }
  await game.hurryUntil((s) => s.screen === 'victory');
  await page.setViewportSize(size);
  const { score } = await game.snapshot();
  await expect(game.top).toContainText('A new best score!');
  await expect(game.top).toContainText('more for bronze');
  await expect(game.top.locator('figcaption')).toContainText('Rival');
  await expect(game.top.locator('.hour-story')).toContainText('your rival');
  const sources = await game.top.locator('.sources b').allTextContents();
  expect(sources.reduce((sum, it) => sum + Number(it.replaceAll(',', '')), 0)).toBe(score);
  await expect(game.item('Retry')).toBeFocused();
  await expect.poll(() => page.evaluate(clippedElements)).toEqual([]);
  expect(await seriousViolations(page)).toEqual([]);

  await game.click('Copy result');
  await expect(game.item('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(`${TODAY}.*\\s+${score.toLocaleString('en')} points[^]*Streak: 2 days`),
  );
  await game.keyboard.pick('Retry');
  await game.expectScreen('game');
  expect(await game.snapshot()).toMatchObject({ score: 0, tick: 0 });
});

test('the calendar leads by pad to a day’s ranking, and a refused copy says so', async ({
  page,
  game,
}) => {
  await game.open((profile) => {
    const entry = { name: 'Max', look: profile.heroes[0].look, night: 1, players: 1, speed: 100 };
    profile.dailies = ['2026-09-29'];
    profile.scores['daily-2026-09-29/gentle'] = [
      { ...entry, id: 'a', score: 9e6, date: '2026-09-29' },
    ];
    profile.scores[`daily-rules-3-${TODAY}/normal`] = [
      { ...entry, id: 'b', score: 8e8, date: TODAY },
    ];
  });
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('Refused.'));
  });
  const pad = await game.plugIn(STANDARD_PAD);
  await pad.pick('Ways to play', /^Daily/, 'Copy result');
  await expect(page.locator('.notices')).toContainText('nothing was copied');
  await expect(game.top).not.toContainText('Copied');

  await pad.pick('Calendar');
  await expect(game.item('October 31, 2026, Gold medal')).toBeFocused();
  await pad.tap('previous');
  await pad.pick(/September 29, 2026, finished$/);
  await expect(game.top).toContainText('No scores here yet');
  await pad.pick('Old Daily');
  await expect(game.top.getByRole('listitem')).toContainText('9,000,000');
});

test('an export carries its name, and is a friend’s score only to someone else @long', async ({
  page,
  game,
}) => {
  await game.open((profile) => (profile.names = ['Zoé']));
  await game.click('Ways to play', /^Witching Hour/, /^The Drowned Waltz/);
  await game.expectScreen('game');
  await page.keyboard.down('ArrowLeft');
  await game.hurryUntil((s) => s.score > 0);
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.press('Escape');
  await game.click('Quit this game', 'Enter your name', 'Zoé', 'Quit this game');
  await game.click('Top ten: The Drowned Waltz', 'Zoé');
  const [download] = await Promise.all([page.waitForEvent('download'), game.click('Export')]);
  const file = [download.suggestedFilename(), readFileSync(await download.path(), 'utf8')];
  await game.drop(...file);
  await expect(game.top).toContainText('one of your own');

  await page.addInitScript(() => localStorage.clear());
  await game.reload();
  await game.drop(...file);
  await expect(game.top).toContainText(/The Drowned Waltz.*Zoé.*friend’s score/);
  await game.click('Back', 'Ways to play', /^Witching Hour/, 'Top ten: The Drowned Waltz');
  await game.click('Zoé', 'Remove', 'Remove');
  await expect(game.top).toContainText('No scores here yet');
});
