import { readFileSync } from 'node:fs';
import { hmaze } from './files';
import { expect, test } from './player';

/** Clicks a tile of a maze that is shown whole. */
async function clickTile(page, { width, height }, x, y) {
  const box = await page.locator('.stage').boundingBox();
  const size = Math.floor(
    Math.min(box.width / Math.max(width + 0.1, 11), box.height / Math.max(height + 0.1, 11)),
  );
  await page.mouse.click(
    box.x + box.width / 2 + (x + 0.5 - width / 2) * size,
    box.y + box.height / 2 + (y + 0.5 - height / 2) * size,
  );
}

test('a night with ladders and leaps is played to its end by pointer alone @long', async ({
  page,
  game,
}) => {
  await game.open();
  const tiles = ['#########', '#P.__..o#', '#H#####.#', '#.....H.#', '#########'];
  const heights = ['000000000', '011001110', '000000010', '000000110', '000000000'];
  await game.drop('roofs.hmaze', hmaze('Roofs', tiles, heights));
  await game.expectScreen('maze');
  await game.click(/^Play/);
  await game.until((s) => s.phase === 'playing');
  for (const [x, y] of [
    [6, 1],
    [7, 3],
  ]) {
    await clickTile(page, { width: 9, height: 5 }, x, y);
    await game.until(({ heroes: [hero] }, to) => hero.x === to.x * 10 && hero.y === to.y * 10, {
      x,
      y,
    });
  }
  expect((await game.snapshot()).sweets).toBe(5);
  await clickTile(page, { width: 9, height: 5 }, 1, 3);
  await game.until((s) => s.screen === 'victory');
});

test('steering cancels an errand, and holding confirm takes the way down', async ({
  page,
  game,
}) => {
  await game.open((profile) => (profile.settings.gameSpeed = 50));
  await game.drop(
    'street.hmaze',
    hmaze(
      'Street',
      ['#########', '#.  PH .#', '#.#####.#', '#########'],
      ['000000000', '011110110', '010000010', '000000000'],
    ),
  );
  await game.expectScreen('maze');
  await game.click(/^Play/);
  await game.until((s) => s.phase === 'playing');
  await page.keyboard.down('Space');
  await page.keyboard.down('ArrowRight');
  await game.until((s) => s.heroes[0].x > 42);
  await page.keyboard.up('ArrowRight');
  // A leap could not be turned round.
  await clickTile(page, { width: 9, height: 4 }, 7, 2);
  await page.keyboard.press('ArrowLeft');
  await game.until((s) => s.heroes[0].x === 10);
  expect((await game.snapshot()).sweets).toBe(3);
});

test('Rooftops opens with a scene that stars the player’s hero and can be skipped', async ({
  page,
  game,
}) => {
  await game.open((profile) => (profile.heroes[0].look.hairColour = 'teal'));
  await game.keyboard.pick('Ways to play', 'Rooftops', 'Night 1');
  await game.expectScreen('scene');
  await game.pass(60);
  await expect(game.top.locator('img[src*="22b8b0"]').first()).toBeVisible();
  expect((await game.snapshot()).tick).toBe(0);
  await page.keyboard.press('Escape');
  await game.until((s) => s.screen === 'game' && s.phase === 'playing');
});

test('Rooftops is continued from the last night reached, with no scene in the way', async ({
  page,
  game,
}) => {
  await game.open((profile) => (profile.progress.rooftops = { lastNight: 5, furthestNight: 6 }));
  await game.keyboard.pick('Ways to play', 'Rooftops');
  await game.expectScreen('nights');
  await page.keyboard.press('Enter');
  expect(await game.snapshot()).toMatchObject({ screen: 'game', night: 5 });
});

test('scores from before the wisps stay on show, on a table of their own', async ({
  page,
  game,
}) => {
  const released = readFileSync(new URL('../released/1/profile.json', import.meta.url), 'utf8');
  await page.addInitScript(
    (text) => (localStorage['hallowmaze.profile'] ??= text),
    released.replace(/"language":\s*"fr"/, '"language":"en"'),
  );
  await game.open();
  await game.click('Top ten');
  const modes = game.top.getByRole('spinbutton').first();
  await modes.focus();
  const stepTo = async (title) => {
    for (let i = 0; i < 30 && !title.test(await modes.innerText()); i++)
      await game.keyboard.tap('right');
    await expect(modes).toContainText(title);
  };
  await stepTo(/Rooftops/);
  await expect(game.top).not.toContainText(/\d,\d{3}/);
  await game.click('Earlier rules');
  await modes.focus();
  await stepTo(/before wisps/);
  await expect(game.top).toContainText(/\d,\d{3}/);
});

test('the lab steps through a search, and a leaper’s route is cheaper than a heavy one’s', async ({
  page,
  game,
}) => {
  await game.open();
  await game.click('Ways to play', 'Rooftops', 'Route lab');
  const cost = async () => {
    await game.untilText(game.top.getByRole('status'), 'Cost');
    return Number((await game.top.getByRole('status').innerText()).replace(/\D/g, ''));
  };
  const nimble = await cost();
  await game.click('Build', 'Build');
  await expect(game.item('Build')).toContainText('Heavy');
  expect(await cost()).toBeGreaterThan(nimble);
  await game.click('One step', 'One step');
  await expect(game.top).toContainText('Explored: 2');
  await game.click('Place the start');
  await game.top.getByRole('application').focus();
  await page.keyboard.press('Enter');
  expect(await cost()).toBe(0);
});

test('a look survives a reload, and an unearned piece is only tried on', async ({ game }) => {
  await game.open();
  await game.keyboard.pick('Wardrobe', /^Hair$/, /^Hair colour/);
  await game.keyboard.goTo('Hat');
  await game.keyboard.tap('left');
  await expect(game.top.getByRole('status')).toContainText('earn all 93 medals in Arcade');
  await game.reload();
  await game.click('Wardrobe');
  await expect(game.item(/^Hair$/)).toContainText('Bob');
  await expect(game.item('Hat')).toContainText('None');
  const hair = decodeURIComponent(
    await game.top.locator('.portrait > .figure img').last().getAttribute('src'),
  );
  const drawing = readFileSync(
    new URL('../../assets/art/hero/hair-bob.svg', import.meta.url),
    'utf8',
  );
  // The build puts a drawing on one line.
  const line = drawing.replace(/\n\s*/g, ' ');
  expect(hair).toBe(`data:image/svg+xml,${line.replaceAll('#ff00ff', '#453d66')}`);
});
