/** What an author has made is never lost, or swapped for something else, unasked. */
import { FIRST_LOOKS } from '../../renderer/art/wardrobe';
import { fromShareCode, toShareCode } from '../../renderer/formats/share-code';
import { generateMaze } from '../../renderer/maze/generator/generate';
import { mazeOf } from '../support/games';
import { layoutOf } from '../../renderer/records/own-mazes';
import { expect, test } from './player';

const named = (name, drawing = '#P..#') => ({ ...mazeOf(drawing), name });
const own = (id, saved, draft?) => ({
  id,
  saved: toShareCode(saved),
  draft: draft ? toShareCode(draft) : null,
});
const [SAVED, DRAFT] = [named('Porch'), named('Porch', '#P...#')];
const latestOf = async (game) => {
  const [{ draft, saved }] = (await game.profile()).mazes;
  return fromShareCode(draft ?? saved);
};

test('the saved maze is played and shared, until the author chooses the draft', async ({
  page,
  context,
  game,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.open(({ mazes }) => mazes.push(own('a', SAVED, DRAFT)));
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await game.click('Workshop', 'Porch', 'Copy its code');
  await expect.poll(copied).toBe(toShareCode(SAVED));
  await game.click(/^Play$/);
  expect(await game.snapshot()).toMatchObject({ sweets: 2 });

  await game.reload();
  await game.click('Workshop', 'Porch', 'Play and share', 'Copy its code');
  await expect.poll(copied).toBe(toShareCode(DRAFT));
  await game.click(/^Play$/);
  expect(await game.snapshot()).toMatchObject({ sweets: 3 });
});

test('a generated maze that is only tested is still there afterwards', async ({ page, game }) => {
  await game.open();
  await game.click('Workshop', 'Generate', 'Edit', 'Test');
  await game.expectScreen('game');
  await page.keyboard.press('Escape');
  await game.click('Back');
  expect((await game.profile()).mazes).toHaveLength(1);
});

test('going back to the saved maze asks, and the draft can be had from the bin', async ({
  game,
}) => {
  await game.open(({ mazes }) => mazes.push(own('a', SAVED, DRAFT)));
  await game.click('Workshop', 'Porch', 'Edit', 'Details', 'Go back');
  await game.expectScreen('confirm');
  await game.click('Go back', 'Back', 'Back', 'Undo delete: Porch');
  const { mazes } = await game.profile();
  expect(mazes).toMatchObject(
    [DRAFT, SAVED].map((maze) => ({ saved: toShareCode(maze), draft: null })),
  );
});

test('a deletion that would destroy the oldest asks, by name', async ({ game }) => {
  await game.open(({ mazes, deletedMazes }) => {
    mazes.push(own('a', SAVED));
    for (let i = 1; i <= 20; i++) deletedMazes.push(own(`old-${i}`, named(`Old ${i}`)));
  });
  await game.click('Workshop', 'Porch', 'Delete');
  await expect(game.top).toContainText('“Old 20” and its scores will be gone');
  await game.click('Cancel', 'Back', /^Bin/, 'Next', 'Old 20');
  expect((await game.profile()).mazes).toHaveLength(2);
});

test('near the edge of a maze that scrolls, a click paints the tile under it, and a right-click erases', async ({
  page,
  game,
}) => {
  const plain = generateMaze({ seed: 1, width: 96, height: 64 });
  const solid = { ...plain, tiles: '#'.repeat(plain.tiles.length) };
  await game.open(({ mazes }) => mazes.push(own('a', solid)));
  await game.click('Workshop', '#1', 'Edit', 'No mirror');
  const canvas = game.top.getByRole('application');
  const { x, y, width, height } = await canvas.boundingBox();
  await game.beat();
  await page.mouse.move(x + width - 20, y + height - 20);
  const label = await canvas.getAttribute('aria-label');
  const click = async (button) => {
    await page.mouse.down({ button });
    await game.look(1);
    await page.mouse.up({ button });
    await page.keyboard.press('Control+s');
    return (await latestOf(game)).tiles;
  };
  const [column, row] = label.match(/\d+/g).map(Number);
  const only = (mark) => [...solid.tiles].with(row * 96 + column, mark).join('');
  expect(await click('left')).toBe(only('.'));
  expect(await click('right')).toBe(only(' '));
});

test('scores made on another difficulty stay in sight', async ({ game }) => {
  await game.open(({ mazes, scores }) => {
    mazes.push(own('a', SAVED));
    scores[`maze-${layoutOf(SAVED)}/gentle`] = [
      {
        id: 'one',
        name: '',
        look: FIRST_LOOKS[0],
        score: 120,
        night: 1,
        players: 1,
        speed: 100,
        date: '2026-10-31',
      },
    ];
  });
  await game.click('Workshop', 'Gentle: 120', 'Top ten');
  await expect(game.top.locator('.score-table')).toContainText('120');
});

test('the route lab begins on open ground in a maze with no hero', async ({ page, game }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open(({ mazes }) => mazes.push(own('a', named('Porch', '#....#'))));
  await game.click('Workshop', 'Porch', 'Edit', 'Details', 'Route lab');
  await expect(game.top.getByRole('status')).toHaveText('Cost: 3');
});
