/** A reset of the GPU wipes every canvas, those that textures are made from too. */
import { findBrowser } from './find-browser';
import { expect, test } from './player';
import { shareDiffering, shot } from './screenshots';

/** A GPU done in software, which canvases are kept on just as on a real one. */
const WITH_A_GPU = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--ignore-gpu-blocklist',
  '--disable-gpu-process-crash-limit',
  '--disable-domain-blocking-for-3d-apis',
];
const SLOW = { tag: '@soak' };
const options = findBrowser();
test.use({
  hasOwnPage: true,
  viewport: { width: 640, height: 400 },
  launchOptions: options
    ? { ...options, args: [...options.args.filter((it) => it !== '--disable-gpu'), ...WITH_A_GPU] }
    : {},
});
// A browser's pages share one GPU process, which is slow to start in software.
test.describe.configure({ mode: 'default', timeout: 300_000 });

/** On a busy machine the first page may wait longer for the GPU than `game.open` does. */
const open = (game, ...how) => expect(() => game.open(...how)).toPass();

/** With nothing but canvases on show, so that any that stayed blank would be missed. */
async function expectToComeBack(page, game) {
  const showOnly = (selector) =>
    page.evaluate((shown) => {
      for (const element of document.querySelectorAll('body *'))
        element.style.visibility = element.matches(shown) ? 'visible' : 'hidden';
    }, selector);
  await showOnly(':not(*)');
  const blank = await shot(page);
  await expect(async () => {
    await showOnly('canvas');
    expect(await shareDiffering(page, blank, await shot(page))).toBeGreaterThan(0.05);
  }).toPass();
  // The ground is painted a piece at a time, over several frames.
  let before;
  await expect(async () => {
    const earlier = before;
    for (let frames = 0; frames < 3; frames++) await game.pass(1);
    before = await shot(page);
    expect(before === earlier).toBe(true);
  }).toPass({ intervals: [0] });

  const wipes = await page.evaluateHandle(() => {
    const seen = [];
    for (const type of ['contextrestored', 'webglcontextrestored'])
      document.addEventListener(type, () => seen.push(type), { capture: true });
    return seen;
  });
  const devTools = await page.context().browser().newBrowserCDPSession();
  await devTools.send('Browser.crashGpuProcess');
  await expect.poll(() => wipes.jsonValue(), { timeout: 60_000 }).not.toEqual([]);
  await expect
    .poll(async () => shareDiffering(page, before, await shot(page)), { timeout: 60_000 })
    .toBeLessThan(0.002);
}

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

for (const renderer of ['canvas', 'webgl']) {
  test(
    `the maze and its figures come back on the ${renderer} renderer`,
    renderer === 'canvas' ? SLOW : { tag: '@long' },
    async ({ page, game }) => {
      await open(game, undefined, `/?renderer=${renderer}`);
      await page.keyboard.press('Enter');
      await page.keyboard.press('Escape');
      await expectToComeBack(page, game);
    },
  );
}

test("Harvest's land and its map come back", SLOW, async ({ page, game }) => {
  await open(game);
  await game.click('Ways to play', 'Harvest', 'New night');
  await game.until((s) => s.screen === 'game');
  await page.keyboard.press('Escape');
  await expectToComeBack(page, game);
});

test('the maze in the editor comes back', SLOW, async ({ page, game }) => {
  await open(game);
  await game.click('Workshop', 'New maze');
  await expectToComeBack(page, game);
});

test('the map and its small picture of a maze come back', SLOW, async ({ page, game }) => {
  await open(game, (profile) => (profile.progress.arcade = { lastNight: 9, furthestNight: 9 }));
  await game.click('Ways to play', 'Practice', 'Arcade');
  await game.expectScreen('nights');
  await expectToComeBack(page, game);
});
