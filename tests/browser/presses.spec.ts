/** Presses that are doubled, held over, or meant for something else. */
import { BUTTONS_ONLY_PAD, gamepadOf, PAD_LAYOUTS, SONY_PAD, STANDARD_PAD } from '../support/pads';
import { hmaze } from './files';
import { joinLobbyByPad } from './lobby';
import { expect, test } from './player';
import { livedIn } from './tour';

const seatsOf = async (game) => (await game.snapshot()).heroes.map(({ seat }) => seat);

test('a pad that is reported twice is one player, and Start pauses', async ({ page, game }) => {
  await game.open();
  async function tapBoth(input) {
    for (const [first, second] of [
      [[input], []],
      [[input], [input]],
      [[], [input]],
      [[], []],
    ]) {
      const pads = [gamepadOf(SONY_PAD, ...first), gamepadOf(STANDARD_PAD, ...second)];
      // In one go: a frame in between would see them early, and so stretch the twin's lag.
      await page.evaluate((states) => {
        window.rig.pads = states;
        return window.clock.step(2);
      }, pads);
      await game.look(0);
    }
  }
  await tapBoth(0);
  await tapBoth(9);
  await game.expectScreen('paused');
  await tapBoth('down');
  await expect(game.item('Restart')).toBeFocused();
  await tapBoth(9);
  await game.hurryUntil((s) => s.screen === 'game' && s.phase === 'playing');
  expect(await seatsOf(game)).toEqual([0]);
});

test('a pad with its d-pad on buttons is set up, and then reaches Controls', async ({ game }) => {
  await game.open();
  const pad = await game.plugIn(BUTTONS_ONLY_PAD);
  await pad.tap('confirm');
  for (const dir of ['Up', 'Down', 'Left', 'Right']) {
    await expect(game.top.getByRole('alert')).toContainText(dir);
    await pad.tap(dir.toLowerCase());
  }
  // Its d-pad is where Start usually is.
  await expect(game.top.getByRole('alert')).toContainText('Pause');
  await pad.tap(7);
  await pad.pick('Settings', 'Controls');
  await game.expectScreen('controls');
});

test('a pad with its d-pad on buttons is set up in play too, and then steers', async ({ game }) => {
  await game.open();
  await game.keyboard.tap('confirm');
  const pad = await game.plugIn({ ...BUTTONS_ONLY_PAD, axes: 4 });
  for (const dir of ['left', 'right', 'left']) await pad.tap(dir);
  await game.expectScreen('pad-set-up');
  for (const input of ['up', 'down', 'left', 'right', 7]) await pad.tap(input);
  await pad.pick('Resume');
  const [{ x: start }] = (await game.snapshot()).heroes;
  await pad.hold('left');
  await game.until((s, x) => s.heroes[1]?.x <= x - 10, start);
});

test('rebinding says why Ctrl, Alt and Tab will not do, and takes the next key', async ({
  page,
  game,
}) => {
  await game.open();
  await game.keyboard.pick('Settings', 'Controls', 'Keyboard', /^Left/);
  for (const key of ['Control', 'Alt', 'Tab']) {
    await page.keyboard.press(key);
    await expect(game.top.getByRole('alert')).toContainText('keep their jobs');
  }
  await page.keyboard.press('KeyH');
  await expect(game.item(/^Left/)).toContainText('H');
});

test('pads that come back in each other’s slots go to the players who are asked to press', async ({
  game,
}) => {
  await game.open();
  const pads = [await game.plugIn(STANDARD_PAD), await game.plugIn(STANDARD_PAD, 1)];
  for (const pad of pads) await pad.tap('confirm');
  for (const pad of pads) await pad.unplug();
  const alert = game.top.getByRole('alert');
  await expect(alert).toContainText('Plug one in');
  const back = [await game.plugIn(STANDARD_PAD, 1), await game.plugIn(STANDARD_PAD, 0)];
  for (const [seat, pad] of back.entries()) {
    await expect(alert).toContainText(`Player ${seat + 1}, press a button`);
    await pad.tap('confirm');
  }
  await expect(alert).toHaveCount(0);
  await back[0].pick('Resume');
  const { heroes } = await game.snapshot();
  await back[0].hold('left');
  await game.until((s, x) => s.heroes[0].x <= x - 10, heroes[0].x);
  expect((await game.snapshot()).heroes[1].x).toBe(heroes[1].x);
});

test('Back cancels a rebinding, and a job left with no button is told of', async ({
  page,
  game,
}) => {
  await game.open();
  const pad = await game.plugIn(PAD_LAYOUTS[1]);
  await pad.pick('Settings', 'Controls', /pad$/, 'Special');
  await expect(game.top.locator('.prompts')).toHaveText(/^1\s*Cancel$/);
  await pad.tap('back');
  await game.expectScreen('pad');
  await expect(game.item(/^Back 1/)).toBeVisible();
  await pad.pick(/^Up/);
  await pad.tap('extra');
  await expect(page.getByRole('alert')).toContainText('“Special” now has no button');
  await expect(game.item('Special')).toContainText('None');
});

test('any button joins a player on the mouse, in play and during the count', async ({ game }) => {
  await game.open();
  const pads = [];
  for (const slot of [0, 1, 2]) pads.push(await game.plugIn(STANDARD_PAD, slot));
  await game.click(/^Play/);
  await pads[0].tap('pause');
  await pads[1].tap('up');
  await game.keyboard.tap('back');
  await game.click('Resume');
  await pads[2].tap(6);
  await game.expectScreen('countdown');
  await game.until((s) => s.heroes.length === 4);
});

test('play waits for an unplugged player, and one who leaves stays out', async ({ game }) => {
  await game.open();
  await game.keyboard.tap('confirm');
  const [second, third] = [await game.plugIn(STANDARD_PAD), await game.plugIn(SONY_PAD, 1)];
  await second.tap('confirm');
  await third.tap('confirm');
  await second.tap('pause');
  await third.unplug();
  await second.tap('pause');
  await expect(game.top.getByRole('alert')).toContainText('Player 3’s gamepad was unplugged');
  await second.pick('P3 leaves', 'P2 leaves', 'Resume');
  await game.until((s) => s.screen === 'game' && s.heroes.length === 1);
  await second.tap('confirm');
  await game.until((s) => s.heroes.length === 2);
});

test('someone who takes a seat in the pause that freed it starts from nothing @long', async ({
  page,
  game,
}) => {
  await game.open();
  await game.keyboard.tap('confirm');
  const [leaver, newcomer] = [await game.plugIn(STANDARD_PAD), await game.plugIn(SONY_PAD, 1)];
  await leaver.tap('confirm');
  await game.roamUntil((s) => s.score >= 30, leaver);
  await leaver.tap('pause');
  const { score, tick } = await game.snapshot();
  await leaver.pick('P2 leaves');
  await newcomer.tap('confirm');
  await newcomer.tap('pause');
  await game.until((s, then) => s.tick > then + 3, tick);
  await expect(page.locator('.hud .player b')).toHaveText(['0', '0']);
  await game.hurryUntil((s) => s.screen === 'game-over');
  await expect(game.top).toContainText(`Players who left: ${score}`);
});

test('the lobby does not start without a player’s pad, and its seats can be freed', async ({
  game,
}) => {
  await game.open();
  const pad = await joinLobbyByPad(game);
  await pad.tap('back');
  await expect(game.top).toContainText('Player 2 Free seat');
  await pad.tap('confirm');
  await pad.unplug();
  await game.keyboard.pick(/^Play$/);
  await expect(game.top).toContainText('Player 2 needs a gamepad');
  await game.click('P2 leaves');
  await expect(game.top).toContainText('Player 2 Free seat');
});

test('typing goes to the field, however it was opened and wherever the focus is', async ({
  page,
  game,
}) => {
  await game.open();
  await game.drop('porch.hmaze', hmaze('Porch', ['#P.#']));
  await game.click('Edit', 'Details', 'Name');
  await page.keyboard.type('The ghosts');
  await game.click(/^!$/);
  await page.keyboard.type(' Pia wax');
  await page.keyboard.press('Enter');
  await expect(game.item('Name')).toContainText('The ghosts! Pia wax');
});

test('a double-click on Edit does not paint', async ({ page, game }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open();
  await game.drop(
    'yard.hmaze',
    hmaze('Yard', Array(9).fill(' '.repeat(15)).with(0, 'P.'.padEnd(15))),
  );
  const edit = await game.item('Edit').boundingBox();
  await page.mouse.click(edit.x + 10, edit.y + 10);
  // The clock stands, so the second half is in time however long the maze takes to appear.
  await expect(game.top.getByRole('application').locator('canvas')).toHaveAttribute('width');
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(game.item(/^Saved$/)).toBeVisible();
});

test('a double-click on a maze’s card does not land on Delete', async ({ page, game }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open(livedIn);
  await game.click('Workshop', 'hanté 0');
  await game.item('Delete').hover();
  const { x, y, width, height } = await game.item('Delete').boundingBox();
  await game.click('Back');
  await game.item('hanté 0').hover();
  await game.beat();
  await page.mouse.dblclick(x + width * 0.75, y + height / 2);
  await game.expectScreen('maze');
});

test('in Harvest a click on the map sends the hero there, and Stop stops him', async ({
  page,
  game,
}) => {
  await game.open();
  await game.click('Ways to play', 'Harvest', 'New night');
  await game.hurryUntil((s) => s.phase === 'playing');
  const [start] = (await game.snapshot()).heroes;
  // The hero begins near the middle, so the top left corner is away from where the map is drawn.
  await page.locator('.minimap').click({ position: { x: 20, y: 20 } });
  await game.hurryUntil((s, { x, y }) => s.heroes[0].x + s.heroes[0].y < x + y - 60, start);
  await page.locator('.action-bar p').nth(1).click();
  await game.pass(30);
  const { heroes } = await game.snapshot();
  await game.pass(30);
  expect((await game.snapshot()).heroes).toEqual(heroes);
});

test('on the title Back plays as the first press, and otherwise picks nothing', async ({
  game,
}) => {
  await game.open();
  const pad = await game.plugIn(STANDARD_PAD);
  await pad.goTo('Settings');
  for (const input of ['back', 'confirm', 'back', 'back']) await pad.tap(input);
  await expect(game.item('Settings')).toBeFocused();

  await game.reload();
  await (await game.plugIn(STANDARD_PAD)).tap('back');
  await game.expectScreen('game');
});

test('a click that was meant to steer picks nothing in the results that have just come up', async ({
  page,
  game,
}) => {
  await game.open();
  await game.drop('lane.hmaze', hmaze('Lane', ['#####', '#P..#', '#####', '#G###', '#####']));
  await expect(game.top).toContainText('Copy its code');
  await game.click(/^Play/);
  await game.until((s) => s.phase === 'playing');
  for (let clicks = 0; clicks < 30 && (await game.snapshot()).screen === 'game'; clicks++) {
    await page.mouse.click(640, 360);
    await page.keyboard.press('ArrowRight');
    await game.pass(20);
  }
  await game.item('Leave').click();
  await game.expectScreen('victory');
  await page.evaluate(() => window.clock.skip(1000));
  await game.item('Leave').click();
  await game.expectScreen('maze');
});
