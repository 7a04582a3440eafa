import { watchBotGame } from '../../scripts/pictures/staging';
import { measureFlashing } from './flash-meter';
import { expect, test } from './player';

test('great rings and a great save flash no more than three times a second @long', async ({
  page,
  game,
}) => {
  await page.setViewportSize({ width: 960, height: 540 });
  await game.open();
  await watchBotGame(page, '--seed 1 --night 1 --player expert --ticks 1100');
  await game.until((s) => s.screen === 'watching' && s.tick > 0);
  const { flashes } = await page.evaluate(measureFlashing, [660, 1060]);
  // If nothing flashes at all, the bot's play has changed and a busier stretch has to be chosen.
  expect(flashes).toBeGreaterThan(0);
  expect(flashes).toBeLessThanOrEqual(3);
});
