import { WISP_DASH } from '../../renderer/mechanics/wisp-dash/wisp-dash';
import { STANDARD_PAD } from '../support/pads';
import { hmaze } from './files';
import { gameCode } from './game-code';
import { expect, test } from './player';

test('each player’s Special button lights for that player alone @long', async ({ page, game }) => {
  // The piper's Special costs no wisps, so a newcomer with no line can use it.
  const save = gameCode.savedRun({ options: { hero: 'piper' } }, () => true);
  await game.open((profile) => (profile.savedGames.endless = save));
  await game.click('Ways to play', 'Endless', 'Carry on');
  await game.until((s) => s.screen === 'game');
  const pad = await game.plugIn(STANDARD_PAD);
  await pad.tap('confirm');
  await game.until((s) => s.phase === 'playing' && s.heroes.length === 2);

  const buttons = page.locator('.special-button');
  await expect(buttons).toHaveText([/^1X/, /^2Y/]);
  await buttons.first().click();
  await game.pass(2);
  await expect(buttons.first()).not.toHaveClass(/ready/);
  await expect(buttons.last()).toHaveClass(/ready/);
  await pad.tap('extra');
  await expect(buttons.last()).not.toHaveClass(/ready/);
});

const wispsLed = async (game) =>
  (await game.snapshot()).wisps.filter(({ state }) => state === 'following').length;

test('a dash is paid for once, by key, either mouse button or a partner’s pad', async ({
  page,
  game,
}) => {
  const { cost, lastsTicks, restTicks } = WISP_DASH.usual;
  const lane = `#P${'w'.repeat(4 * cost)}${'.'.repeat(cost)}#`;
  const wall = '#'.repeat(lane.length);
  // The last sweet is behind the hero.
  const rows = [wall, lane, `#.${wall.slice(2)}`, wall, `#G${wall.slice(2)}`, wall];
  await game.open();
  await game.drop('lane.hmaze', hmaze('Lane', rows));
  // The title has a Play too.
  await expect(game.top).toContainText('Copy its code');
  await game.click(/^Play/);
  await game.until((s) => s.phase === 'playing');
  const button = page.locator('.special-button').first();
  await expect(button).toHaveText(`−${cost}Right-clickDash`);
  await expect(button).not.toHaveClass(/ready/);
  await page.keyboard.press('ArrowRight');
  await expect(button).toHaveText(`−${cost}XDash`);
  await game.until((s) => s.sweets === 1);
  await expect(button).toHaveClass(/ready/);

  const menuIsKeptAway = page.evaluate(
    () => new Promise((tell) => addEventListener('contextmenu', (it) => tell(it.defaultPrevented))),
  );
  for (const press of [
    () => page.keyboard.press('x'),
    () => button.click(),
    () => page.locator('.stage').click({ button: 'right' }),
  ]) {
    const before = await wispsLed(game);
    for (const wait of [2, restTicks]) {
      await press();
      await game.pass(wait);
    }
    expect(await wispsLed(game)).toBe(before - cost);
  }
  expect(await menuIsKeptAway).toBe(true);

  // The partner gathers the spent wisps, on the way back to the start.
  const pad = await game.plugIn(STANDARD_PAD);
  await pad.tap('confirm');
  await game.until((s) => s.heroes.length === 2);
  await pad.hold('right');
  await game.until((s) => s.heroes[1].x === s.heroes[0].x);
  await pad.hold('left');
  await game.until((s) => s.heroes[1].x === 10);
  const gathered = await wispsLed(game);
  await pad.hold('extra');
  await game.pass(2);
  expect(await page.evaluate(() => window.rig.rumbles.length)).toBeGreaterThan(0);
  await game.pass(2 * lastsTicks);
  expect(await wispsLed(game)).toBe(gathered - cost);
  await expect(button).toHaveClass(/ready/);
});

test('in practice, Special is the dash where there is one, and else shows the targets', async ({
  page,
  game,
}) => {
  const targets = page.locator('.action-bar p').last();
  await game.open();
  await game.click('Ways to play', 'Practice', 'Arcade', 'Night 1');
  await game.until((s) => s.phase === 'playing');
  await page.keyboard.press('x');
  await game.pass(2);
  await expect(page.locator('.special-button')).toHaveCount(1);
  await expect(targets).toHaveClass('on');
  await page.keyboard.press('Enter');
  await expect(targets).not.toHaveClass('on');

  await game.reload();
  await game.click('Ways to play', 'Practice', 'Classic', 'Night 1');
  await game.until((s) => s.phase === 'playing');
  await page.keyboard.press('x');
  await expect(targets).not.toHaveClass('on');
  await expect(page.locator('.special-button')).toHaveCount(0);
});
