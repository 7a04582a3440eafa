import { expect, test } from './player';
import { win } from './winning';

test('a keeper appears before its night, and not again on a retry @long', async ({
  page,
  game,
}) => {
  await game.open((profile) => (profile.progress.arcade = { lastNight: 6, furthestNight: 6 }));
  await game.click('Continue');
  await game.expectScreen('scene');
  await game.pass(60);
  await expect(game.top.getByRole('status')).toContainText('The Sexton: ');
  expect((await game.snapshot()).tick).toBe(0);
  await page.keyboard.press('Escape');
  await game.hurryUntil((s) => s.screen === 'game-over');
  await game.click('Try this night again');
  expect(await game.snapshot()).toMatchObject({ screen: 'game', night: 6 });
});

test('the Moth falls and the Hollow King appears, and the night waits for both @long', async ({
  page,
  game,
}) => {
  test.slow();
  await win(page, game, 'arcade', 30);
  await game.keyboard.pick('Onward');
  await game.until((s) => s.screen === 'scene' && s.night === 31);
  const { tick } = await game.snapshot();
  await expect(game.top).toContainText('Room for Pudding');
  await game.untilText(game.top.locator('h1'), 'An Audience');
  expect((await game.snapshot()).tick).toBe(tick);
  await game.until((s) => s.screen === 'game' && s.phase === 'playing');
});
