import { STANDARD_PAD } from '../support/pads';
import { expect, test } from './player';
import { win } from './winning';

test('a night is tallied, and its medals and score go on the map @long', async ({ page, game }) => {
  const score = await win(page, game, 'arcade', 1, ({ settings }) => (settings.textSize = 140));
  const points = score.toLocaleString('en');
  await game.expectScreen('tally');
  // With the gate open, the HUD is at its widest.
  await expect(page.locator('.pause-button')).toBeInViewport({ ratio: 1 });
  await expect(game.top).toContainText(`${points} points`);
  await expect(game.top.locator('li.earned', { hasText: 'Lose no life' })).toContainText('New!');
  await expect(game.top.locator('dl')).toContainText(/Blocks lit\d+\/\d+/);
  await expect(game.top).toContainText('Next: Restless Rows Ring every block that has a shrine.');
  const maze = await page.locator('.stage').boundingBox();
  const [title, counts, card] = await Promise.all(
    ['header', 'dl', '.panel'].map((part) => game.top.locator(part).boundingBox()),
  );
  expect(maze.width).toBeGreaterThan(800);
  expect(title.y + title.height).toBeLessThanOrEqual(maze.y + 1);
  expect(counts.y).toBeGreaterThanOrEqual(maze.y + maze.height - 1);
  expect(card.x).toBeGreaterThanOrEqual(maze.x + maze.width);
  const medals = await game.top.locator('li.earned').count();

  await game.hurryUntil((s) => s.screen === 'game' && s.night === 2);
  await page.keyboard.press('Escape');
  await game.click('Quit', 'Quit');
  await expect(game.item('Night 2,')).toBeFocused();
  await expect(game.item('Night 1,')).toHaveAccessibleName(/Cleared/);
  await game.reload();
  await game.click('Ways to play', 'Arcade');
  await expect(game.item('Night 1,')).toHaveAccessibleName(
    new RegExp(`^Night 1, Lantern Walk, Cleared, .*Best: ${points}, .*Earned: Lose no life`),
  );
  await expect(game.top).toContainText(`Medals on Gentle: ${medals} of 93`);
});

test('the tally calls nothing new that could not be stored @long', async ({ page, game }) => {
  await page.addInitScript(() => {
    addEventListener('keydown', () => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
  });
  await win(page, game, 'arcade', 1, (profile) => {
    profile.nights['arcade/lantern-walk/gentle'] = { bests: { 2: 10 }, medals: [] };
  });
  await expect(game.top).toContainText('Lose no life');
  await expect(game.top).toContainText('Best: 10');
  await expect(game.top).not.toContainText('New!');
});

test('one press after game over tries the same night again @long', async ({ game }) => {
  await game.open((profile) => (profile.progress.arcade = { lastNight: 6, furthestNight: 6 }));
  const pad = await game.plugIn(STANDARD_PAD);
  await pad.pick('Continue');
  await game.hurryUntil((s) => s.screen === 'game-over');
  await expect(game.item('Try this night again')).toBeFocused();
  await game.pass(60);
  await pad.tap('confirm');
  await game.until((s) => s.phase === 'playing');
  const { tick, ...again } = await game.snapshot();
  expect(again).toMatchObject({ screen: 'game', night: 6, lives: 3, score: 0 });
  expect(tick).toBeLessThan(60);
});

test('the map’s switch makes any night a practice', async ({ page, game }) => {
  await game.open();
  await game.keyboard.pick('Ways to play', 'Arcade');
  // The map is fetched, and the screen before it has a Practice too.
  await game.expectScreen('nights');
  await game.keyboard.pick('Practice', 'Night 1,');
  await expect(page.locator('.action-bar')).toContainText('Hold to rewind');
});
