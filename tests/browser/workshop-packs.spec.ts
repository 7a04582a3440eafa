import { readFileSync } from 'node:fs';
import { fromShareCode, toShareCode } from '../../renderer/formats/share-code';
import { KINDS } from '../../renderer/maze/maze';
import { mazeOf } from '../support/games';
import { PAD_LAYOUTS } from '../support/pads';
import { expect, test } from './player';

const own = (name, drawing) => ({
  id: name.toLowerCase(),
  saved: toShareCode({ ...mazeOf(drawing), name }),
  draft: null,
});

test('a pack is put in order by pad, shared as a file, and played through @long', async ({
  page,
  game,
}) => {
  await game.open(({ mazes }) => mazes.push(own('Porch', '#P.#'), own('Hall', '#P.w.#')));
  const pad = await game.plugIn(PAD_LAYOUTS[0]);
  await pad.pick('Workshop');
  await pad.pick('Packs', 'New pack', 'Add mazes', 'Hall', 'Porch', 'Done', 'Porch');
  await pad.tap('left');
  await pad.pick('Back', 'Back');
  const [download] = await Promise.all([page.waitForEvent('download'), game.click('Export')]);
  await game.click('Delete', 'Delete');
  await expect(game.item('My pack')).toHaveCount(0);

  await game.drop(download.suggestedFilename(), readFileSync(await download.path(), 'utf8'));
  await expect(game.item('Night 2')).toBeDisabled();
  await game.click('Night 1, Porch');
  await page.keyboard.down('ArrowRight');
  await game.until((s) => s.screen === 'victory');
  expect(await game.snapshot()).toMatchObject({ night: 2 });

  await game.reload();
  await game.click('Workshop', 'Packs', 'Best: ');
  await expect(game.item('Night 2, Hall')).toBeFocused();
  await game.click('Edit', 'Add mazes');
  await game.expectScreen('confirm');
});

test('every kind of tile can be drawn by pad @long', async ({ game }) => {
  await game.open(({ mazes }) => mazes.push(own('Strip', '#'.repeat(2 * (KINDS.length + 5)))));
  const pad = await game.plugIn(PAD_LAYOUTS[0]);
  await pad.pick('Workshop');
  await pad.pick('Strip', 'Edit');
  // Past the four heights too.
  for (let paint = 0; paint < KINDS.length + 4; paint++)
    for (const input of ['next', 'right', 'confirm']) await pad.tap(input);
  await game.click(/^Save$/);
  const [{ saved }] = (await game.profile()).mazes;
  expect(new Set(fromShareCode(saved).tiles)).toEqual(new Set(KINDS.map(({ mark }) => mark)));
});

test('a generated maze with Arcade’s tiles goes on to Versus', async ({ game }) => {
  await game.open();
  await game.click('Workshop', 'Generate', 'Wisps', 'Graves', 'Currents', 'Keep it');
  const maze = fromShareCode((await game.profile()).mazes[0].saved);
  expect([...'w+E'].filter((mark) => maze.tiles.includes(mark))).toHaveLength(3);
  await game.click('Versus');
  await game.expectScreen('lobby');
  await expect(game.item('Maze')).toContainText(maze.name);
});

test('a double-click or a double press adds a maze once', async ({ page, game }) => {
  await game.open(({ mazes }) => mazes.push(own('Porch', '#P.#')));
  await game.click('Workshop', 'Packs', 'New pack', 'Add mazes');
  await game.beat();
  await game.item('Porch').dblclick();
  await expect(game.top.getByRole('status')).toContainText('Night 1 is');
  for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
  await expect(game.top.getByRole('status')).toContainText('Night 2 is');
  await game.click('Porch');
  await expect(game.top.getByRole('status')).toContainText('Night 3 is');
});
