import { watchBotGame } from '../../scripts/pictures/staging';
import { expect, test } from './player';

/** The names of the files asked for so far, without their hashes. */
function filesFetchedBy(page) {
  const names = [];
  page.on('request', (request) => names.push(/\/([\w-]+)-[\w-]{8}\.\w+$/.exec(request.url())?.[1]));
  return names;
}

test('the first night is drawn with two scripts, and waits for no other file', async ({
  page,
  game,
}) => {
  const scripts = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  await page.route('**/*.art', () => {});
  await game.open();
  expect(scripts).toHaveLength(2);
  await page.route('**/*.js', () => {});
  await page.keyboard.press('Enter');
  await game.until(({ phase }) => phase === 'playing');
});

test('a place’s art is fetched when a maze first needs it, and Phaser only for WebGL', async ({
  page,
  game,
}) => {
  const fetched = filesFetchedBy(page);
  const props = () => fetched.filter((name) => name?.startsWith('props-'));
  await game.open();
  await watchBotGame(page, '--seed 1 --night 13 --player regular --ticks 60');
  await expect.poll(props).toContain('props-manor');
  expect(props()).not.toContain('props-marsh');
  expect(fetched).not.toContain('king');
  expect(fetched).not.toContain('webgl-display');
});

test('an icon that is shown before its drawing has come is filled in', async ({ page, game }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/objectives-*.art', (route) => held.then(() => route.continue()));
  await game.open(({ progress }) => (progress.arcade = { lastNight: 2, furthestNight: 2 }));
  await page.keyboard.press('Enter');
  const icon = page
    .locator('.hud')
    .getByRole('img', { name: /shrine/i })
    .locator('img')
    .first();
  await expect(icon).not.toHaveAttribute('src', /path|rect/);
  release();
  await expect(icon).toHaveAttribute('src', /path|rect/);
});

test('art that comes damaged is asked for again', async ({ page, game }) => {
  const fetched = filesFetchedBy(page);
  await page.route('**/props-patch-*.art', (route) => route.fulfill({ body: 'torn' }), {
    times: 1,
  });
  await game.open(({ progress }) => (progress.arcade = { lastNight: 8, furthestNight: 8 }));
  await page.keyboard.press('Enter');
  await expect
    .poll(async () => {
      await page.evaluate(() => window.clock.skip(2000));
      return fetched.filter((name) => name === 'props-patch');
    })
    .toHaveLength(2);
  await game.until(({ phase }) => phase === 'playing');
});
