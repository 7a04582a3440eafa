import { STANDARD_PAD } from '../support/pads';
import { TODAY } from './clock';
import { gameCode } from './game-code';
import { expect, test } from './player';

const labelsOn = (game) => game.top.getByRole('button').allTextContents();

function returning(profile) {
  profile.progress.arcade = { lastNight: 15, furthestNight: 17 };
  profile.dailies = ['2026-10-29', '2026-10-30'];
  profile.savedGames.endless = gameCode.savedRun({ hand: ['fangs'], stop: 'prize' });
}

async function untilTheReel(page) {
  await expect(async () => {
    await page.evaluate(() => window.clock.skip(600));
    await expect(page.locator('.attract canvas')).toBeVisible({ timeout: 500 });
  }).toPass();
}

/** Whether the picture behind the menu is another after half a second of the game's clock. */
function reelMoves(page) {
  return page.locator('.attract canvas').evaluate(async (canvas) => {
    const before = canvas.toDataURL();
    for (let frame = 0; frame < 3; frame++) await window.clock.step(10);
    return canvas.toDataURL() !== before;
  });
}

test('a new player has Play, over a game that leaves no trace and gives way to one press', async ({
  page,
  game,
}) => {
  await game.open();
  expect(await game.top.getByRole('navigation').getByRole('button').allTextContents()).toEqual([
    'Play',
    'Ways to play',
  ]);
  await untilTheReel(page);
  expect(await reelMoves(page)).toBe(true);
  expect(await game.snapshot()).toEqual({ screen: 'title' });
  expect(await game.profile()).toMatchObject({ progress: {}, scores: {}, learned: [] });

  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect.poll(() => reelMoves(page)).toBe(false);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect.poll(() => reelMoves(page)).toBe(true);

  await page.keyboard.press('Enter');
  expect(await game.snapshot()).toMatchObject({ screen: 'game', night: 1, score: 0 });
  await expect(page.locator('.game canvas')).toBeVisible();
});

test('with less motion the game behind the title is a still @long', async ({ page, game }) => {
  await game.open(({ settings }) => (settings.reducedMotion = 'on'));
  await untilTheReel(page);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect.poll(() => reelMoves(page)).toBe(false);
});

test('a returning player has the next night, the saved run and the Daily, a pick each', async ({
  page,
  game,
}) => {
  await game.open(returning);
  await expect
    .poll(async () => (await labelsOn(game)).slice(0, 6))
    .toEqual([
      'Continue: night 15 Four Locked Rooms',
      'Map',
      expect.stringMatching(/^Endless: carry on Night 1 · /),
      'Daily Keep your 2 days',
      'Ways to play',
      'Play from night 1',
    ]);
  await page.keyboard.press('Enter');
  expect(await game.snapshot()).toMatchObject({ screen: 'game', night: 15 });

  await game.reload();
  await game.click('Map');
  await game.expectScreen('nights');
  await game.click(/^Back$/, 'Daily');
  await game.expectScreen('daily');
  await game.click('Back', 'Endless');
  await expect.poll(game.snapshot).toMatchObject({ screen: 'choice' });

  await game.reload();
  await game.click(/^Play/);
  expect(await game.snapshot()).toMatchObject({ screen: 'game', night: 1 });
});

test('a Daily that is done says so, and Start goes on with October @long', async ({ game }) => {
  await game.open((profile) => {
    returning(profile);
    profile.dailies.push(TODAY);
  });
  await expect(game.item('Daily')).toHaveText('Daily Done today · 3 days running');
  await (await game.plugIn(STANDARD_PAD)).tap('pause');
  expect(await game.snapshot()).toMatchObject({ screen: 'game', night: 15 });
});

test('Special shows every mode, and none is more than three moves away there', async ({
  page,
  game,
}) => {
  await game.open();
  await (await game.plugIn(STANDARD_PAD)).tap('extra');
  await game.expectScreen('modes');
  const moves = await page.evaluate(() => {
    const reached = new Map([[document.activeElement, 0]]);
    for (const [item, count] of reached)
      for (const code of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
        item.focus();
        for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
        if (!reached.has(document.activeElement)) reached.set(document.activeElement, count + 1);
      }
    return [...document.querySelectorAll('.poster:not([aria-disabled])')].map((it) =>
      reached.get(it),
    );
  });
  expect(moves).toHaveLength(Object.keys(gameCode.MODES).length);
  expect(Math.max(...moves)).toBeLessThanOrEqual(3);
});
