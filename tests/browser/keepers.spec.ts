/** What a newcomer is shown on a keeper's night. */
import { watchBotGame } from '../../scripts/pictures/staging';
import { hallowmaze, jsonLines } from '../cli/hallowmaze';
import { measureFlashing } from './flash-meter';
import { gameCode } from './game-code';
import { expect, test } from './player';

async function begin(game, night) {
  await game.open((profile) => {
    profile.progress.arcade = { lastNight: night, furthestNight: night };
  }, '/?renderer=canvas');
  await game.click('Continue');
  await game.until((s) => s.screen === 'scene' || s.screen === 'game');
  if ((await game.snapshot()).screen === 'scene') await game.keyboard.tap('back');
  await game.until((s) => s.phase === 'playing');
}

test('the Sexton’s night shows his strength, and says how to hurt him', async ({ page, game }) => {
  await begin(game, 6);
  await expect(page.getByRole('img', { name: /^The Sexton: \d+ more rings to go$/ })).toBeVisible();
  await game.untilText(game.top.locator('.tutor'), 'Then ring that block');
});

test('the Moth’s warnings show red in the dark @long', async ({ page, game }) => {
  await begin(game, 30);
  await game.hurryUntil((s) => s.keeper.marked.length > 0);
  await game.pass(20);
  const { width, height } = gameCode.startGame(gameCode.setupOf({ mode: 'arcade', firstNight: 30 }))
    .board.maze;
  const { keeper, heroes, ghosts } = await game.snapshot();
  const isClear = ({ x, y }) =>
    [keeper, ...heroes, ...ghosts].every((it) => Math.hypot(it.x / 10 - x, it.y / 10 - y) > 2);
  const places = keeper.marked
    .map((tile) => ({ x: tile % width, y: Math.floor(tile / width) }))
    .filter(isClear);
  const rednesses = await page
    .locator('.game canvas')
    .first()
    .evaluate(
      (canvas, [marked, columns, rows]) => {
        const side = Math.floor(
          Math.min(canvas.width / (columns + 0.1), canvas.height / (rows + 0.1)),
        );
        const brush = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
        brush.drawImage(canvas, 0, 0);
        return marked.map(({ x, y }) => {
          const left = canvas.width / 2 + (x + 0.5 - columns / 2) * side;
          const top = canvas.height / 2 + (y + 0.5 - rows / 2) * side;
          const [red, green] = brush.getImageData(left, top, 1, 1).data;
          return red - green;
        });
      },
      [places, width, height],
    );
  expect(rednesses).not.toEqual([]);
  expect(Math.min(...rednesses)).toBeGreaterThan(100);
});

for (const night of [24, 30])
  test(`a change of phase on night ${night} flashes no more than three times a second @long`, async ({
    page,
    game,
  }) => {
    const options = `--seed 1 --night ${night} --player expert --difficulty gentle`;
    const trace = hallowmaze(
      '.',
      'simulate',
      ...options.split(' '),
      '--ticks',
      '3600',
      '--trace',
      '--json',
    );
    const { tick } = jsonLines(trace).find(({ keeper }) => keeper?.phase === 1);
    await page.setViewportSize({ width: 960, height: 540 });
    await game.open();
    await watchBotGame(page, `${options} --ticks ${tick + 200}`);
    await game.until((s) => s.screen === 'watching' && s.tick > 0);
    const { flashes } = await page.evaluate(measureFlashing, [tick - 150, tick + 160]);
    expect(flashes).toBeGreaterThan(0);
    expect(flashes).toBeLessThanOrEqual(3);
  });
