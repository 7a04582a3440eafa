import { STANDARD_PAD } from '../support/pads';
import { expect, test } from './player';

test('a game is played to its end with keys, and the best score is kept', async ({
  page,
  game,
}) => {
  await game.open();
  await page.keyboard.press('Enter');
  expect(await game.snapshot()).toMatchObject({ screen: 'game', night: 1, lives: 3, score: 0 });

  await page.keyboard.down('KeyD');
  await game.until((s) => s.heroes[0].dir === 'right');
  await page.keyboard.up('KeyD');
  await game.roamUntil((s) => s.score >= 30);

  await game.hurryUntil((s) => s.screen === 'game-over');
  const { score, lives } = await game.snapshot();
  expect(lives).toBe(0);
  await expect(game.top).toContainText('A new best score!');
  await game.keyboard.pick('Enter your name');
  await page.keyboard.type('Wasp <i>');
  await page.keyboard.press('Enter');
  await expect(game.top.locator('[aria-current]')).toContainText('Wasp <i>');
  await expect(game.item('Try this night again')).toBeFocused();

  await game.reload();
  await expect(game.top).toContainText(`Best score in Arcade: ${score.toLocaleString('en')}`);
});

test('keys are named in the player’s language', async ({ game }) => {
  await game.open(({ settings, bindings }) => {
    settings.language = 'fr';
    Object.assign(bindings.keys, { pause: 'ShiftRight', join: 'NumpadSubtract' });
  });
  await game.click('Réglages', 'Commandes', 'Clavier');
  await expect(game.top).toContainText(/Maj droite.*Pavé −/);
});

test('keys steer by position, and are labelled as the layout prints them', async ({
  page,
  game,
}) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () =>
      new Map([
        ['KeyA', 'q'],
        ['KeyW', 'z'],
      ]);
  });
  await game.open();
  await game.keyboard.pick('Settings', 'Controls', 'Keyboard');
  await expect(game.top.getByRole('group', { name: 'Left-hand keys' })).toContainText(
    /Up Z\s*Left Q/,
  );
  await game.reload();
  await page.keyboard.press('Enter');
  const [{ x: start }] = (await game.snapshot()).heroes;
  await page.evaluate(() =>
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyA', key: 'q' })),
  );
  await game.until((s, x) => s.heroes[0].x < x, start);
});

for (const button of [0, 1, 2]) {
  test(`button index ${button} starts the game, and the stick steers`, async ({ page, game }) => {
    await game.open();
    await (await game.plugIn(STANDARD_PAD)).tap(button);
    await game.expectScreen('game');
    const [{ x: start }] = (await game.snapshot()).heroes;
    await page.evaluate(() => (window.rig.pads[0].axes[0] = 0.9));
    await game.until((s, x) => s.heroes[0].x > x, start);
    expect((await game.snapshot()).heroes).toHaveLength(1);
  });
}

test('losing the focus pauses, and the pad is ignored until it is back', async ({ page, game }) => {
  await game.open();
  const pad = await game.plugIn(STANDARD_PAD);
  await pad.tap('confirm');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  const paused = await game.snapshot();
  expect(paused.screen).toBe('paused');
  await pad.tap('pause');
  expect(await game.snapshot()).toEqual(paused);

  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await pad.tap('pause');
  expect(await game.snapshot()).toMatchObject({ screen: 'countdown', tick: paused.tick });
  await game.until((s, tick) => s.screen === 'game' && s.tick > tick, paused.tick);
});

test('the canvas has a pixel for each of the screen’s, after a move or a resize', async ({
  page,
  game,
}) => {
  await game.open();
  await page.keyboard.press('Enter');
  const density = () =>
    page
      .locator('.stage canvas')
      .evaluate((c) => (c.width / c.getBoundingClientRect().width).toFixed(2));
  await expect.poll(density).toBe('1.00');
  const devTools = await page.context().newCDPSession(page);
  for (const [width, height, deviceScaleFactor] of [
    [1280, 720, 2],
    [500, 900, 1.5],
  ]) {
    await devTools.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor,
      mobile: false,
    });
    await expect.poll(density).toBe(deviceScaleFactor.toFixed(2));
  }
});

test('the last night reached can be continued, and only reached nights picked', async ({
  game,
}) => {
  await game.open((profile) => (profile.progress.arcade = { lastNight: 3, furthestNight: 5 }));
  await game.click('Continue: night 3');
  expect((await game.snapshot()).night).toBe(3);
  await game.reload();
  await game.keyboard.pick('Ways to play', 'Arcade', 'Night 6');
  await game.expectScreen('nights');
  await game.keyboard.pick('Night 5');
  expect((await game.snapshot()).night).toBe(5);
});

test('the first night teaches by prompts, each only once', async ({ page, game }) => {
  await game.open();
  await page.keyboard.press('Enter');
  await game.untilText(page.locator('.tutor'), 'Steer');
  await page.keyboard.down('ArrowLeft');
  await game.until((s) => s.phase === 'playing');
  await game.pass(20);
  await page.keyboard.down('ArrowUp');
  await game.until((s) => s.tick >= 145);
  await expect(page.locator('.tutor')).toContainText('Steer');
  await game.untilText(page.locator('.tutor'), 'round a block');
  await game.reload();
  await page.keyboard.press('Enter');
  await game.until((s) => s.tick > 5);
  await expect(page.locator('.tutor')).not.toContainText('Steer');
  await game.untilText(page.locator('.tutor'), 'round a block');
});

test('a ghost’s introduction takes its turn with the lessons', async ({ page, game }) => {
  await game.open((profile) => (profile.learned = ['steer', 'ring']));
  await page.keyboard.press('Enter');
  await game.untilText(page.locator('.tutor'), 'Wake the wisps');
  await game.untilText(page.locator('.tutor'), 'Grim');
  await expect(page.locator('.tutor p')).toHaveText(['Grim comes straight for you']);
});
