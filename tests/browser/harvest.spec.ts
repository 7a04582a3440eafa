import { putOn, tileAt } from '../../renderer/rules/movement';
import { hallowmaze } from '../cli/hallowmaze';
import { PAD_LAYOUTS, STANDARD_PAD } from '../support/pads';
import { gameCode } from './game-code';
import { expect, gameOn, test } from './player';

/** A saved night at dusk, with a purse of sweets and ore under the camp, so that the test is short. */
function savedNight(change?) {
  const game = gameCode.createHarvest({ seed: 5, difficulty: 'gentle' });
  const camp = tileAt(game.land.maze, game.heroes[0]);
  const ore = game.land.grades['ore-surface'];
  const grades = {
    ...game.land.grades,
    'ore-surface': `${ore.slice(0, camp - 20)}${'9'.repeat(41)}${ore.slice(camp + 21)}`,
  };
  game.plan.grades = grades;
  game.stock.sweets = 30;
  change?.(game);
  const night = gameCode.savedGameOf(game, { seed: 5, difficulty: 'gentle' });
  return (profile) => (profile.savedGames.harvest = night);
}

const saved = async (game) =>
  gameCode.parseSavedGame((await game.profile()).savedGames.harvest).states.at(-1);

test('probe, build, collect, quit and resume, by pad alone', async ({ page, game }) => {
  await game.open(savedNight());
  const pad = await game.plugIn(PAD_LAYOUTS[4]);
  await pad.pick('Ways to play', 'Harvest');
  await pad.pick('Carry on');
  await game.until((s) => s.screen === 'game' && s.phase === 'playing');

  await pad.tap('confirm');
  const { tick, heroes } = await game.snapshot();
  for (let i = 0; i < 3; i++) await pad.tap('right');
  await expect(game.top.getByRole('status')).toContainText(/Quarry.*25.*Probe this land first/);
  await pad.tap('confirm');
  expect(await game.snapshot()).toMatchObject({ screen: 'wheel', tick });
  for (let i = 0; i < 3; i++) await pad.tap('left');
  await pad.tap('confirm');

  await game.until((s, then) => s.tick > then, tick);
  await pad.hold('right');
  await game.until((s, x) => s.heroes[0].x > x, heroes[0].x);
  await pad.tap('extra');
  await game.until((s) => s.heroes[0].x % 10 === 0);
  await pad.tap('confirm');
  await expect(game.top.getByRole('status')).toContainText(/Quarry.*Surface.*Ore\s*540/);
  await pad.tap('confirm');
  await game.untilText(page.locator('.hud'), /Ore\s*[1-9]/);

  await pad.tap('pause');
  const { screen: _, ...before } = await game.snapshot();
  await pad.pick('Quit this game', 'Quit this game');
  expect((await saved(game)).buildings.map(({ kind }) => kind)).toEqual(['probe', 'ore-surface']);
  await game.reload();
  const again = await game.plugIn(PAD_LAYOUTS[4]);
  await again.pick('Ways to play', 'Harvest');
  await again.pick('Carry on');
  await game.until((s) => s.screen === 'countdown');
  expect(await game.snapshot()).toMatchObject(before);
});

test('the stick points at a spoke, and one upgrade rules out its rival', async ({ page, game }) => {
  await game.open(savedNight((state) => (state.stock.sweets = 900)));
  const pad = await game.plugIn(STANDARD_PAD);
  await pad.pick('Ways to play', 'Harvest');
  await pad.pick('Carry on');
  await game.until((s) => s.screen === 'game' && s.phase === 'playing');
  const hub = game.top.getByRole('status');
  async function point(turns) {
    for (const push of [1, 0]) {
      const [x, y] = [Math.sin(turns * 2 * Math.PI), -Math.cos(turns * 2 * Math.PI)];
      await page.evaluate((axes) => (window.rig.pads[0].axes = axes), [x * push, y * push, 0, 0]);
      await game.look(1);
    }
  }
  async function marketAt(turns) {
    await pad.tap('confirm');
    await point(10 / 12);
    await pad.tap('confirm');
    await expect(hub).toContainText('Wisp courier');
    await point(turns);
  }

  await marketAt(1 / 8);
  await expect(hub).toContainText(/Sieves.*Rules out: Drills/);
  await pad.tap('confirm');
  await game.pass(40);
  await marketAt(2 / 8);
  await expect(hub).toContainText(/Drills.*You chose the other/);
  await pad.tap('back');
  await expect(hub).toContainText('Market');
  await pad.tap('back');
  await game.expectScreen('game');
});

test('a new night that is closed and resumed has one whole replay @long', async ({
  page,
  game,
}) => {
  await game.open();
  await game.click('Ways to play', 'Harvest', 'New night');
  await page.keyboard.down('ArrowDown');
  await game.hurryUntil((s) => s.tick > 300);
  await page.keyboard.up('ArrowDown');
  await game.reload();
  await game.click('Ways to play', 'Harvest', 'Carry on');
  await page.keyboard.down('ArrowLeft');
  await game.hurryUntil((s) => s.tick > 600 && s.score > 0);
  await page.keyboard.press('Escape');
  await game.click(
    'Quit this game',
    'Quit this game',
    'Back',
    'Back',
    'Top ten',
    'Recent games',
    'Harvest',
  );
  const [download] = await Promise.all([page.waitForEvent('download'), game.click('Export')]);
  expect(hallowmaze('.', 'verify', await download.path())).toMatchObject({ status: 0, stderr: '' });
});

test('dawn ends the night with a plot, and clears the save', async ({ game }) => {
  await game.open(savedNight((state) => (state.tuning.nightTicks = 60)));
  await game.click('Ways to play', 'Harvest', 'Carry on');
  await game.until((s) => s.screen === 'game-over');
  await expect(
    game.top.getByRole('img', { name: 'over the night' }).locator('polyline'),
  ).toHaveCount(3);
  expect((await game.profile()).savedGames).toEqual({});
});

test('closing a window that was left paused does not undo play in another @long', async ({
  context,
  game,
  page,
}) => {
  await game.open(savedNight());
  await game.click('Ways to play', 'Harvest', 'Carry on');
  await game.until((s) => s.tick > 10);
  await page.keyboard.press('Escape');
  const otherPage = await context.newPage();
  const other = gameOn(otherPage);
  await other.open();
  await other.click('Ways to play', 'Harvest', 'Carry on');
  await other.until((s) => s.tick > 120);
  await otherPage.keyboard.press('Escape');
  const { tick } = await other.snapshot();
  await game.reload();
  expect((await saved(game)).tick).toBe(tick);
});

test('a pad unplugged under the build wheel pauses the game when the wheel closes', async ({
  page,
  game,
}) => {
  await game.open();
  const pad = await game.plugIn(PAD_LAYOUTS[0]);
  await pad.pick('Ways to play', 'Harvest');
  await pad.pick('New night');
  await pad.tap('confirm');
  await pad.unplug();
  await page.keyboard.press('Escape');
  await expect(game.top).toContainText('Player 1’s gamepad was unplugged');
});

test('a night lost during the last fire does not count that beacon as lit @long', async ({
  game,
}) => {
  await game.open(
    savedNight((state) => {
      state.tuning.nightTicks = 60;
      state.lit = [...state.land.beacons];
      state.finale = { blaze: 42, embers: [], nextWaveAt: 600 };
    }),
  );
  await game.click('Ways to play', 'Harvest', 'Carry on');
  await game.until((s) => s.screen === 'game-over');
  await expect(game.top).toContainText(/Beacons lit: 4 of 5.*The last fire: 42%/);
});

for (const [losses, outcome] of [
  [0, /Raid repelled!.*100 sweets.*1,000 points/],
  [2, /The raid got through.*Extractors wrecked: 2/],
]) {
  test(`a raid that wrecked ${losses} ends by saying so`, async ({ game }) => {
    await game.open(savedNight((state) => (state.raid = { rifts: [], strikesAt: 0, losses })));
    await game.click('Ways to play', 'Harvest', 'Carry on');
    await game.untilText(game.top.getByRole('alert'), outcome);
  });
}

for (const [corner, column, cover] of [
  ['left', 2, /goals/],
  ['right', 96, /atlas/],
]) {
  test(`only the panel over a hero in the top ${corner} corner fades`, async ({ page, game }) => {
    await game.open(
      savedNight(({ heroes, land, board }) => {
        const tile = board.outdoors.find((it) => Math.abs((it % 100) - column) < 2);
        putOn(heroes[0], land.maze, tile);
      }),
    );
    await game.click('Ways to play', 'Harvest', 'Carry on');
    await game.until((s) => s.screen === 'game');
    const faded = page.locator('[data-gives-way]');
    await expect(faded).toHaveClass(cover);
    await expect(faded).toHaveCSS('opacity', '0.3');
  });
}

test('the count before play goes on is clear of a hero in mid-country', async ({ page, game }) => {
  await game.open(savedNight());
  await game.click('Ways to play', 'Harvest', 'Carry on');
  await game.until((s) => s.screen === 'countdown');
  const count = await game.top.getByRole('timer').boundingBox();
  const stage = await page.locator('.stage').boundingBox();
  expect(count.y + count.height).toBeLessThan(stage.y + stage.height * 0.42);
});
