import { readFileSync } from 'node:fs';
import { STANDARD_PAD } from '../support/pads';
import { expect, test } from './player';

test('a game is kept as a replay, to watch, seek, export, open and race', async ({
  page,
  game,
}) => {
  await game.open();
  await page.keyboard.press('Enter');
  await game.roamUntil((s) => s.score > 0);
  await game.hurryUntil((s) => s.screen === 'game-over');
  const { screen: _, ...end } = await game.snapshot();
  await game.click('Leave');

  const pad = await game.plugIn(STANDARD_PAD);
  await pad.pick('Top ten', 'Someone spooky');
  await pad.pick('Watch');
  await game.until((s) => s.screen === 'watching' && s.score > 0);
  await pad.tap('pause');
  const { tick } = await game.snapshot();
  await pad.tap('up');
  await pad.tap('right');
  expect((await game.snapshot()).tick).toBe(tick + 300);
  await pad.tap('previous');
  await expect(game.top).toContainText('Speed ×0.5');
  await pad.tap('next');
  await pad.tap('pause');
  await game.hurryUntil((s) => s.phase === 'lost');
  expect(await game.snapshot()).toMatchObject(end);
  await pad.tap('back');

  const [download] = await Promise.all([page.waitForEvent('download'), game.click('Export')]);
  const text = readFileSync(await download.path(), 'utf8');
  await game.reload();
  await game.drop('cut.hreplay', text.slice(0, -50));
  await expect(game.top.getByRole('alert')).toContainText('truncated');
  await game.drop(download.suggestedFilename(), text);
  await game.click('Race it');
  await game.until((s) => s.screen === 'game' && s.tick > 150);
  expect((await game.snapshot()).score).toBe(0);
});

test('practice rewinds, eaten sweets and all, and sets no score', async ({ page, game }) => {
  await game.open();
  await game.keyboard.pick('Ways to play', 'Practice', 'Arcade', 'Night 1');
  const { sweets } = await game.snapshot();
  await game.roamUntil((s) => s.sweets < sweets);
  await game.hurryUntil((s) => s.lives === 2);
  await page.keyboard.down('KeyQ');
  await game.hurryUntil((s) => s.tick === 0);
  await page.keyboard.up('KeyQ');
  expect(await game.snapshot()).toMatchObject({ lives: 3, score: 0, sweets });
  await game.roamUntil((s) => s.score > 0);
  await game.reload();
  await expect(game.top).not.toContainText('Best score');
});
