import { findBrowser } from './find-browser';
import { expect, test } from './player';
import { shareDiffering, shot } from './screenshots';

// With no GPU, WebGL is there only if its software renderer is allowed.
const options = findBrowser();
test.use({
  launchOptions: options
    ? { ...options, args: [...options.args, '--enable-unsafe-swiftshader'] }
    : {},
});

/** The first maze, paused before anything has moved, with the menu out of the way. */
async function stillOf(page, game, address) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open(undefined, address);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await page.evaluate(() => (document.querySelector('.menu').style.visibility = 'hidden'));
  await expect
    .poll(async () => shareDiffering(page, await shot(page), await blank(page)))
    .toBeGreaterThan(0.3);
  // The ground is painted a piece at a time, over several frames.
  for (let frames = 0; frames < 30; frames++) await game.pass(1);
  return shot(page);
}

async function blank(page) {
  const show = (visibility) =>
    page.locator('.stage').evaluate((stage, to) => (stage.style.visibility = to), visibility);
  await show('hidden');
  const picture = await shot(page);
  await show('');
  return picture;
}

const contextOf = (page) =>
  page
    .locator('.stage canvas')
    .evaluate((canvas) => (canvas.getContext('2d') ? 'canvas' : 'webgl'));

test('software WebGL is passed over for the canvas, and the two draw the same', async ({
  page,
  game,
}) => {
  const plain = await stillOf(page, game, '/');
  expect(await contextOf(page)).toBe('canvas');
  const accelerated = await stillOf(page, game, '/?renderer=webgl');
  expect(await contextOf(page)).toBe('webgl');
  expect(await shareDiffering(page, plain, accelerated)).toBeLessThan(0.005);
});

test('the picture comes back after the WebGL context is lost @long', async ({ page, game }) => {
  const before = await stillOf(page, game, '/?renderer=webgl');
  const context = await page.evaluateHandle(() =>
    document.querySelector('.stage canvas').getContext('webgl').getExtension('WEBGL_lose_context'),
  );
  const differing = async () => shareDiffering(page, before, await shot(page));
  await context.evaluate((extension) => extension.loseContext());
  await expect.poll(differing).toBeGreaterThan(0.3);
  await context.evaluate((extension) => extension.restoreContext());
  await expect.poll(differing).toBeLessThan(0.005);
});
