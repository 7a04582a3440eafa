import { gameCode } from './game-code';
import { expect, test } from './player';
import { shareDiffering, shot } from './screenshots';
import { keysOfPilot, typeKeys } from './winning';

test('a quarter regrows on screen as a fresh picture would show it, and a bell says what it brings @long', async ({
  page,
  game,
}) => {
  const played = gameCode.startGame(gameCode.setupOf({ mode: 'witching' }));
  const pilot = gameCode.MODES.witching.createBot(0);
  const keys = keysOfPilot('witching', played, pilot, ({ clock }) => clock === 3660);
  await game.open((profile) => (profile.settings.highContrast = true));
  await game.keyboard.pick('Ways to play', 'Witching Hour', 'The Sexton');
  await game.expectScreen('game');
  await typeKeys(page, keys, keys.length);

  const { score, regrowths } = await game.snapshot();
  expect(score).toBe(played.score);
  expect(regrowths).toBeGreaterThan(3);
  await expect(game.top.getByRole('timer')).toHaveText('3:59');
  await expect(game.top.locator('.herald')).toHaveText('Another ghost');

  const patched = await shot(page);
  for (const width of [1270, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    await expect(page.locator('.stage canvas')).toHaveJSProperty('width', width);
    await game.look(0);
  }
  expect(await shareDiffering(page, patched, await shot(page))).toBeLessThan(0.01);
});
