import { readFileSync } from 'node:fs';
import { fromShareCode, toShareCode } from '../../renderer/formats/share-code';
import { generateMaze } from '../../renderer/maze/generator/generate';
import { PAD_LAYOUTS } from '../support/pads';
import { hmaze, TILED_MAP } from './files';
import { expect, test } from './player';

const mazesOf = async (game) =>
  (await game.profile()).mazes.map(({ draft, saved }) => fromShareCode(draft ?? saved));

test('a maze is drawn and played by pad alone, and is there after a reload @long', async ({
  game,
}) => {
  await game.open();
  const pad = await game.plugIn(PAD_LAYOUTS[2]);
  await pad.pick('Workshop');
  await pad.pick('New maze');
  await pad.hold('confirm');
  for (const dir of ['down', 'down', 'left']) {
    await pad.hold('confirm', dir);
    await pad.hold('confirm');
  }
  await pad.hold();
  await game.untilText(game.top.getByRole('status'), 'the pilots cleared');

  await pad.tap('pause');
  expect(await game.snapshot()).toMatchObject({ screen: 'game', sweets: 15 });
  await pad.hold('down');
  await game.until((s) => s.heroes[0].y === 150);
  await pad.tap('pause');
  await game.expectScreen('editor');
  await pad.tap('back');
  await pad.pick('Details', 'Name', 'Erase', /^o$/, 'Done', 'Back', /^Save$/);

  await game.reload();
  const again = await game.plugIn(PAD_LAYOUTS[2]);
  await again.pick('Workshop');
  await again.pick('Untitleo', /^Play/);
  expect(await game.snapshot()).toMatchObject({ screen: 'game', sweets: 15 });
});

test('problems show as they arise, undo works, and an invalid draft outlives the window', async ({
  page,
  game,
}) => {
  await game.open();
  await game.click('Workshop', 'New maze');
  const canvas = game.top.getByRole('application');
  await canvas.click({ position: { x: 200, y: 100 } });
  await expect(game.top.getByRole('status')).toContainText(
    'The hero cannot reach this sweet (column',
  );
  await page.keyboard.press('Control+z');
  await expect(game.top.getByRole('status')).not.toContainText('cannot reach');
  await game.click('Redo');
  await game.reload();
  await game.click('Workshop');
  await game.click('Unsaved changes');
  await expect(game.top).toContainText('cannot reach');
  await expect(game.item(/^Play/)).toBeDisabled();
});

for (const name of ['<img src=x>', '../x']) {
  test(`a maze named ${name} is just a name`, async ({ page, game }) => {
    await game.open();
    await game.drop('odd.hmaze', hmaze(name, ['#P.#']));
    await expect(game.top.getByText(name, { exact: true })).toBeVisible();
    await game.click(/^Play/);
    await expect(page.locator('.banner')).toContainText(name);
    await page.keyboard.down('ArrowRight');
    await game.until((s) => s.screen === 'victory');
    await game.click('Leave', 'Export');
    const [download] = await Promise.all([page.waitForEvent('download'), game.click('.hmaze')]);
    expect(download.suggestedFilename()).toMatch(/^[^./\\<>][^/\\<>]*\.hmaze$/);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).name).toBe(name);
  });
}

test('a share code goes out and comes back, and deleting can be undone', async ({
  page,
  context,
  game,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.open();
  await game.click('Workshop', 'Generate', 'Keep it', 'Copy its code');
  await expect(page.getByRole('alert')).toContainText('on the clipboard');
  const mazes = await mazesOf(game);
  await game.click('Delete');
  expect(await mazesOf(game)).toEqual([]);
  await game.click('Undo delete');
  expect(await mazesOf(game)).toEqual(mazes);
  await game.click(mazes[0].name, 'Delete', 'Paste a code');
  await game.expectScreen('maze');
  expect(await mazesOf(game)).toEqual(mazes);
});

test('a Tiled map is guessed, corrected and imported; an export says what it dropped', async ({
  game,
}) => {
  await game.open();
  await game.drop('yard.tmj', TILED_MAP);
  await game.keyboard.goTo('“thing”');
  for (let i = 0; i < 10 && !(await game.item('“thing”').innerText()).includes('Crypt door'); i++)
    await game.keyboard.tap('right');
  await game.click('Import');
  const [{ tiles }] = await mazesOf(game);
  expect([tiles.match(/-/g).length, tiles.match(/P/g).length]).toEqual([1, 1]);
  await game.click('Export', '.lay');
  await expect(game.top.getByRole('alert')).toContainText('door');
});

test('a bad file gets its cause, and a file opened in play asks first', async ({ page, game }) => {
  await game.open();
  await game.drop('bad.hmaze', hmaze('Bad', ['#P?#']));
  await expect(game.top.getByRole('alert')).toContainText(
    '“?” is not a kind of tile (column 2, row 0)',
  );
  await game.click('Back', /^Play/);
  await game.drop('good.lay', '%%%%\n%P.%\n%%%%');
  await game.click('Cancel');
  await game.expectScreen('paused');
  await game.drop('good.lay', '%%%%\n%P.%\n%%%%');
  await game.click('Open');
  await game.expectScreen('maze');
  await expect(page.locator('.stage')).toHaveCount(0);
});

test('the largest maze plays, and scrolls with the hero @long', async ({ page, game }) => {
  const saved = toShareCode(generateMaze({ seed: 1, width: 512, height: 512 }));
  await game.open((profile) => {
    profile.mazes.push({ id: 'huge', saved, draft: null });
    profile.settings.gameSpeed = 50;
  });
  await game.click('Workshop');
  await game.click('#1', /^Play/);
  const [start] = (await game.snapshot()).heroes;
  await page.keyboard.down('ArrowLeft');
  await game.until((s, x) => s.heroes[0].x < x - 20, start.x);
  // Wherever it is in the maze, the hero is in the middle of the window: a click there is on it.
  await page.keyboard.up('ArrowLeft');
  await page.mouse.click(640, 380);
  const [clicked] = (await game.snapshot()).heroes;
  await game.until((s, tick) => s.tick > tick + 40, (await game.snapshot()).tick);
  const [rested] = (await game.snapshot()).heroes;
  expect(Math.abs(rested.x - clicked.x) + Math.abs(rested.y - clicked.y)).toBeLessThanOrEqual(30);
});

test('Daily is the same maze all day', async ({ game }) => {
  await game.open();
  await game.click('Ways to play', 'Daily', /^Play/);
  const { sweets, heroes } = await game.snapshot();
  await game.reload();
  await game.click('Ways to play', 'Daily', /^Play/);
  expect(await game.snapshot()).toMatchObject({ sweets, heroes });
});

test('a long stroke by pad does not reset that pad’s buttons', async ({ page, game }) => {
  await game.open();
  const pad = await game.plugIn(PAD_LAYOUTS[0]);
  await pad.pick('Settings', 'Controls', 'Standard gamepad', 'Pause');
  await pad.tap(7);
  for (let i = 0; i < 3; i++) await pad.tap('back');
  await pad.pick('Workshop');
  await pad.pick('New maze');
  await pad.hold('confirm');
  await page.evaluate(() => window.clock.skip(6000));
  await pad.hold('confirm');
  expect((await game.profile()).bindings.pads.standard.pause).toEqual([7]);
});

test('one damaged maze in the profile does not keep the player from the others', async ({
  game,
}) => {
  const saved = toShareCode(generateMaze({ seed: 1 }));
  await game.open(({ mazes }) =>
    mazes.push(
      { id: 'a', saved: saved.slice(0, 50), draft: null },
      { id: 'b', saved, draft: null },
    ),
  );
  await game.click('Workshop', 'Damaged', '#1');
  await game.expectScreen('maze');
});

test('Details stays still under the pointer while the size changes', async ({ game }) => {
  const saved = toShareCode(generateMaze({ seed: 1 }));
  await game.open(({ mazes }) => mazes.push({ id: 'a', saved, draft: null }));
  await game.click('Workshop', '#1', 'Edit', 'Details');
  const narrower = game.item('Width').locator('.arrow').first();
  await narrower.hover();
  const place = await narrower.boundingBox();
  await narrower.dblclick();
  await expect(game.item('Width')).toContainText('31');
  await expect(game.top.getByText('Growing brings back')).toBeVisible();
  expect(await narrower.boundingBox()).toEqual(place);
});

test('a double-click or a double press undoes one deletion', async ({ page, game }) => {
  const own = (seed) => ({
    id: `m${seed}`,
    saved: toShareCode(generateMaze({ seed })),
    draft: null,
  });
  await game.open((profile) => {
    profile.mazes = [own(0)];
    profile.deletedMazes = [1, 2, 3, 4].map(own);
  });
  await game.click('Workshop');
  await game.item('Undo delete').hover();
  await game.beat();
  await game.item('Undo delete').dblclick();
  expect(await mazesOf(game)).toHaveLength(2);
  for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
  expect(await mazesOf(game)).toHaveLength(3);
  await game.beat();
  await page.keyboard.press('Enter');
  expect(await mazesOf(game)).toHaveLength(4);
});

test('a pager stays under the pointer on a short last page, and takes a double-click', async ({
  game,
}) => {
  const saved = toShareCode(generateMaze({ seed: 1 }));
  await game.open((profile) => {
    profile.mazes = Array.from({ length: 21 }, (_, i) => ({ id: `m${i}`, saved, draft: null }));
  });
  await game.click('Workshop');
  const next = game.item('Next');
  await next.hover();
  const { y } = await next.boundingBox();
  await next.dblclick();
  await expect(game.top).toContainText('3 / 3');
  expect((await next.boundingBox()).y).toBeCloseTo(y, 0);
});

test('the editor tells what each block takes, and keeps up with the drawing', async ({
  page,
  game,
}) => {
  await game.open();
  const rows = ['#########', '#Pww....#', '#w#w###.#', '#www....#', '#########'];
  await game.drop('ringed.hmaze', hmaze('Ringed', rows).replace('"version":1', '"version":2'));
  await game.click(/^Edit/);
  const summary = game.top.locator('.block-summary');
  await expect(summary).toContainText(/1 of 2 blocks can be ringed.*Too few wisps: 1/);
  await game.keyboard.tap('up');
  await game.keyboard.tap('up');
  await expect(game.top.getByRole('application')).toHaveAccessibleName(
    /This block takes \d+ wisps/,
  );
  await game.untilText(game.top.getByRole('status'), /closed [\d.]+ rings? a game/);
  await game.click('Floor');
  await game.top.getByRole('application').focus();
  await page.keyboard.press('Enter');
  await expect(summary).not.toContainText('1 of 2');
});
