import { gameCode } from './game-code';
import { expect, test } from './player';

const { board } = gameCode.startGame(gameCode.setupOf({ mode: 'arcade' }));
const { width, height } = board.maze;
const [start] = board.heroStarts;
/** The first night begins on a rim, whose wisps are enough to close it. */
const { tiles, rim } = gameCode.blocksOf(board).all.find((it) => it.rim.includes(start));
const placeOf = (tile) => ({ x: tile % width, y: Math.floor(tile / width) });
const KEYS = { [-width]: 'ArrowUp', [-1]: 'ArrowLeft', [width]: 'ArrowDown', 1: 'ArrowRight' };

/** How much more red than blue the middles of the block's tiles are. The maze is shown whole. */
const warmthIn = (page) =>
  page
    .locator('.game canvas')
    .first()
    .evaluate(
      (canvas, [places, columns, rows]) => {
        const side = Math.floor(
          Math.min(canvas.width / (columns + 0.1), canvas.height / (rows + 0.1)),
        );
        const [left, top] = [
          (canvas.width - side * columns) / 2,
          (canvas.height - side * rows) / 2,
        ];
        const brush = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
        brush.drawImage(canvas, 0, 0);
        const warmths = places.flatMap(({ x, y }) => {
          const corner = [left + (x + 0.25) * side, top + (y + 0.25) * side];
          const { data } = brush.getImageData(...corner, side / 2, side / 2);
          return Array.from({ length: data.length / 4 }, (_, i) => data[4 * i] - data[4 * i + 2]);
        });
        return warmths.reduce((sum, it) => sum + it) / warmths.length;
      },
      [tiles.map(placeOf), width, height],
    );

test('a first ring lights its block, and rewinding puts it out', async ({ page, game }) => {
  await game.open(undefined, '/?renderer=canvas');
  await game.keyboard.pick('Ways to play', 'Practice', 'Arcade', 'Night 1');
  await game.until((s) => s.phase === 'playing');
  const dark = await warmthIn(page);

  const lap = [...rim.slice(rim.indexOf(start)), ...rim.slice(0, rim.indexOf(start) + 1)];
  for (const [i, tile] of lap.slice(1).entries()) {
    await page.keyboard.down(KEYS[tile - lap[i]]);
    await game.until(
      ({ heroes: [hero] }, { x, y }) => Math.abs(hero.x - 10 * x) + Math.abs(hero.y - 10 * y) < 5,
      placeOf(tile),
    );
    await page.keyboard.up(KEYS[tile - lap[i]]);
  }
  await game.pass(90);
  expect(await game.snapshot()).toMatchObject({ hallowed: 1, chain: 1 });
  expect(await warmthIn(page)).toBeGreaterThan(dark + 50);

  await page.keyboard.down('KeyQ');
  await game.hurryUntil((s) => s.tick === 0);
  await game.pass(10);
  expect(await game.snapshot()).toMatchObject({ hallowed: 0, chain: 0 });
  expect(Math.abs((await warmthIn(page)) - dark)).toBeLessThan(10);
});
