/** What the page lays over the maze, and beside it. */
import { gameCode } from './game-code';
import { expect, test } from './player';

const mazeOf = (firstNight) =>
  gameCode.startGame(gameCode.setupOf({ mode: 'arcade', firstNight })).board.maze;

const atNight = (night) => (profile) =>
  (profile.progress.arcade = { lastNight: night, furthestNight: night });

test('the banner keeps off the king', async ({ page, game }) => {
  await game.open(atNight(31));
  await game.click('Continue');
  await game.until((s) => s.screen === 'game' && s.tick > 5);
  const stage = await page.locator('.stage').boundingBox();
  const banner = await page.locator('.banner p').boundingBox();
  const { width, height } = mazeOf(31);
  const tile = Math.min(stage.width / width, stage.height / height);
  const { keeper } = await game.snapshot();
  const heart = stage.y + stage.height / 2 + (keeper.y / 10 + 0.5 - height / 2) * tile;
  // He is seven tiles tall.
  expect(Math.max(heart - banner.y - banner.height, banner.y - heart)).toBeGreaterThan(3.5 * tile);
});

test('a cover that cannot move has a peephole for a ghost', async ({ page, game }) => {
  await game.open();
  await game.click(/^Play/);
  await game.untilText(game.top.locator('.tutor'), 'Steer');
  const hint = page.locator('.tutor p');
  await expect(hint).toHaveCSS('mask-image', 'none');
  await hint.evaluate(({ style }) => Object.assign(style, { position: 'fixed', inset: '0' }));
  await game.pass(1);
  const { ghosts, heroes } = await game.snapshot();
  const mask = await hint.evaluate(({ style }) => style.maskImage);
  expect(mask.match(/radial-gradient/g)).toHaveLength(ghosts.length + heroes.length);
});

for (const [width, height] of [
  [2560, 720],
  [800, 1400],
]) {
  test(`the HUD keeps by the maze at ${width}×${height}`, async ({ page, game }) => {
    await page.setViewportSize({ width, height });
    await game.open();
    await game.click(/^Play/);
    await game.until((s) => s.phase === 'playing');
    for (const part of ['.scores', '.pause-button', '.special-button']) {
      const box = await page.locator(part).boundingBox();
      expect(Math.abs(box.x + box.width / 2 - width / 2)).toBeLessThan(660);
      expect(height / 2 - box.y).toBeLessThan(370);
    }
    await page.locator('.pause-button').click();
    await game.expectScreen('paused');
  });
}
