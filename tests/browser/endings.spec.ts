import { hallowmaze, jsonLines } from '../cli/hallowmaze';
import { expect, test } from './player';
import { win } from './winning';

test.use({ hasSound: true });

test('the king’s fall brings the sunrise, and generated nights follow with the score @long', async ({
  page,
  game,
}) => {
  test.slow();
  const score = await win(page, game, 'arcade', 31);
  await game.keyboard.pick('Onward');
  await game.until((s) => s.screen === 'scene');
  await expect(game.top).toContainText('The Last Word');
  // The second half of a double press does not skip the dawn as well.
  await page.keyboard.press('Escape');
  await expect(game.top).toContainText('November');
  await page.keyboard.press('Escape');
  await game.expectScreen('scene');
  await game.beat();
  await page.keyboard.press('Escape');
  await expect(game.top).toContainText(
    /Victory!.*The king has fallen.*New in the wardrobe:.*Crown/,
  );
  await game.keyboard.pick('Keep going');
  await game.expectScreen('game');
  expect(await game.snapshot()).toMatchObject({ night: 14, score });
});

test('winning Classic leads on to its generated nights, in a replay that is vouched for @long', async ({
  page,
  game,
}) => {
  const score = await win(page, game, 'classic', 13);
  await game.keyboard.pick('Keep going');
  await game.expectScreen('game');
  expect(await game.snapshot()).toMatchObject({ night: 14, score });
  await expect(page.locator('.banner small')).toHaveText('And ever after');
  await game.pass(12);
  await game.reload();
  await game.click('Top ten', 'Recent games', 'Classic');
  const [download] = await Promise.all([page.waitForEvent('download'), game.click('Export')]);
  const [verdict] = jsonLines(hallowmaze('.', 'verify', await download.path(), '--json'));
  expect(verdict).toMatchObject({ ok: true, mode: 'classic', firstNight: 14, score });
});

test('a tally and an interlude come between nights 3 and 4 of Rooftops @long', async ({
  page,
  game,
}) => {
  await win(page, game, 'rooftops', 3);
  await game.keyboard.pick('Onward');
  await game.until((s) => s.screen === 'scene' && s.night === 4);
  const { progress, nights } = await game.profile();
  expect([progress.rooftops.lastNight, Object.keys(nights)]).toEqual([
    'clock-tower',
    ['rooftops/the-long-drop/gentle'],
  ]);
  await page.keyboard.press('Escape');
  await game.until((s) => s.screen === 'game' && s.phase === 'playing');
});

test('the ending comes before the victory @long', async ({ page, game }) => {
  await win(page, game, 'rooftops', 8);
  // The second half of a double press on the tally does not skip it.
  await page.keyboard.press('Escape');
  await game.until((s) => s.screen === 'scene');
  await page.keyboard.press('Escape');
  await game.expectScreen('scene');
  await game.beat();
  await page.keyboard.press('Escape');
  await game.expectScreen('victory');
});
