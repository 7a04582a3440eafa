import { PAD_LAYOUTS, STANDARD_PAD } from '../support/pads';
import { expect, test } from './player';

for (const layout of PAD_LAYOUTS) {
  const tag = layout === STANDARD_PAD ? '' : ' @long';
  test(`${layout.name}: from title to title by pad alone${tag}`, async ({ page, game }) => {
    await game.open();
    const pad = await game.plugIn(layout, 5);
    await pad.pick('Settings', 'Controls', /Standard gamepad|pad$|on Windows|on Linux/, 'Pause');
    await game.expectScreen('capture');
    await pad.tap(7);
    await pad.pick(/^Back$/);
    await pad.tap('back');
    await pad.tap('back');
    await game.expectScreen('title');

    await pad.pick(/^Play/);
    await game.roamUntil((s) => s.score >= 30, pad);
    await pad.tap('pause');
    await game.expectScreen('game');
    await pad.tap(7);
    await game.expectScreen('paused');
    await pad.pick('Resume');

    await game.hurryUntil((s) => s.screen === 'game-over');
    expect(await page.evaluate(() => window.rig.rumbles.length)).toBe(3);
    await pad.pick('Enter your name', /^B$/, /^o$/, /^x$/, 'Erase', /^o$/, 'Done');
    await expect(game.top.locator('[aria-current]')).toContainText('Boo');
    await pad.pick('Leave');
    await game.expectScreen('title');
    await expect(page.locator('html')).toHaveClass(/no-pointer/);
  });
}

test('four players drop in on two pads and the keyboard, each steering their own hero', async ({
  page,
  game,
}) => {
  await game.open();
  const [first, second] = [await game.plugIn(STANDARD_PAD), await game.plugIn(PAD_LAYOUTS[2], 1)];
  await first.tap('confirm');
  await second.tap('confirm');
  await page.keyboard.press('KeyJ');
  await page.keyboard.press('KeyJ');
  await game.until((s) => s.heroes.length === 4);
  const starts = (await game.snapshot()).heroes.map(({ x }) => x);
  await second.hold('left');
  await page.keyboard.down('KeyD');
  await game.until((s, x) => s.heroes[1].x <= x[1] - 10 && s.heroes[3].x >= x[3] + 10, starts);
  const { heroes } = await game.snapshot();
  expect([heroes[0].x, heroes[2].x]).toEqual([starts[0], starts[2]]);
  await expect(page.locator('.hud .player')).toHaveCount(4);

  await first.tap('pause');
  await first.pick('P2 leaves', 'Resume');
  await game.until((s) => s.heroes.map(({ seat }) => seat).join() === '0,2,3');
});

test('unplugging a pad in use pauses, and another takes its place', async ({ game }) => {
  await game.open();
  const [pad, spare] = [await game.plugIn(STANDARD_PAD), await game.plugIn(STANDARD_PAD, 1)];
  await pad.tap('confirm');
  await spare.unplug();
  await game.expectScreen('game');
  await pad.unplug();
  await expect(game.top).toContainText('Player 1’s gamepad was unplugged');

  const other = await game.plugIn(PAD_LAYOUTS[1], 2);
  await other.pick('Resume');
  await game.until((s) => s.screen === 'game');
  const [{ x: start }] = (await game.snapshot()).heroes;
  await other.hold('left');
  await game.until((s, x) => s.heroes.length === 1 && s.heroes[0].x < x, start);
});

test('a setting swaps the face buttons, and prompts follow the device', async ({ page, game }) => {
  await game.open();
  const pad = await game.plugIn(STANDARD_PAD);
  await pad.pick('Settings', 'Controls');
  await expect(game.top.locator('.prompts')).toHaveText(/A\s*Select\s*B\s*Back/);
  await pad.pick('Swap confirm and back');
  await expect(game.top.locator('.prompts')).toHaveText(/B\s*Select\s*A\s*Back/);
  await pad.tap(0);
  await game.expectScreen('settings');
  await page.keyboard.press('ArrowDown');
  await expect(game.top.locator('.prompts')).toHaveText(/Enter\s*Select\s*Esc\s*Back/);
});

test('holding any button undoes a pad’s rebinding', async ({ page, game }) => {
  await game.open();
  const pad = await game.plugIn(STANDARD_PAD);
  await pad.pick('Settings', 'Controls', 'Standard gamepad', 'Confirm');
  await pad.tap(11);
  expect((await game.profile()).bindings.pads.standard.confirm).toEqual([11]);
  await pad.hold(6);
  await page.evaluate(() => window.clock.skip(5100));
  await expect(page.getByRole('alert')).toContainText('have been reset');
  expect((await game.profile()).bindings.pads).toEqual({});
});

test('a rebound key steers', async ({ page, game }) => {
  await game.open();
  await game.keyboard.pick('Settings', 'Controls', 'Keyboard', /^Left/);
  await page.keyboard.press('KeyH');
  await game.reload();
  await page.keyboard.press('Enter');
  const [{ x: start }] = (await game.snapshot()).heroes;
  await page.keyboard.down('KeyH');
  await game.until((s, x) => s.heroes[0].x < x, start);
});

test('a player can join while paused, and a tap during the countdown is not obeyed later', async ({
  page,
  game,
}) => {
  await game.open();
  await page.keyboard.press('Enter');
  await game.until((s) => s.phase === 'playing');
  const [{ x: start }] = (await game.snapshot()).heroes;
  for (const key of ['Escape', 'KeyJ', 'Enter', 'ArrowLeft']) await page.keyboard.press(key);
  const { tick } = await game.snapshot();
  await game.until((s, then) => s.tick > then + 20, tick);
  expect((await game.snapshot()).heroes).toMatchObject([{ x: start }, { x: start }]);
});
