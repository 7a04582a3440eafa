import { watchBotGame } from '../../scripts/pictures/staging';
import { expect, test } from './player';

/** The names of the files asked for so far, without their hashes. */
function filesFetchedBy(page) {
  const names = [];
  page.on('request', (request) => names.push(/\/([\w-]+)-[\w-]{8}\.\w+$/.exec(request.url())?.[1]));
  return names;
}

test('a place’s art is fetched when a maze first needs it, and Phaser only for WebGL', async ({
  page,
  game,
}) => {
  const fetched = filesFetchedBy(page);
  const props = () => fetched.filter((name) => name?.startsWith('props-'));
  await game.open();
  await expect.poll(props).toEqual(['props-graveyard']);
  await watchBotGame(page, '--seed 1 --night 7 --player regular --ticks 60');
  await expect.poll(props).toHaveLength(2);
  expect(fetched).not.toContain('king');
  expect(fetched).not.toContain('webgl-display');
});

test('an icon that is shown before its drawing has come is filled in', async ({ page, game }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/rings-*.art', (route) => held.then(() => route.continue()));
  await game.open();
  await page.keyboard.press('Enter');
  await game.until(({ phase }) => phase === 'playing');
  const icon = page.getByRole('img', { name: /blocks/i }).locator('img');
  await expect(icon).not.toHaveAttribute('src', /path|rect/);
  release();
  await expect(icon).toHaveAttribute('src', /path|rect/);
});

test('art that comes damaged is asked for again', async ({ page, game }) => {
  const fetched = filesFetchedBy(page);
  await page.route('**/props-graveyard-*.art', (route) => route.fulfill({ body: 'torn' }), {
    times: 1,
  });
  await game.open();
  await expect
    .poll(async () => {
      await page.evaluate(() => window.clock.skip(2000));
      return fetched.filter((name) => name === 'props-graveyard');
    })
    .toHaveLength(2);
  await page.keyboard.press('Enter');
  await game.until(({ phase }) => phase === 'playing');
});
