import { HASTE, stopClock, TODAY } from '../browser/clock';
import { dropFile } from '../browser/drop-file';
import { rigPage } from '../browser/rig';
import { bundled } from './bundled';
import { withChromium } from './chromium';
import { report } from './report';

const VIEWPORT = { width: 1280, height: 800 };
const NIGHTS = 100;

async function heapMegabytes(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devTools.send('Runtime.getHeapUsage');
  await devTools.detach();
  return usedSize / 1e6;
}

export async function benchMemory() {
  const { replayOfNights } = await bundled('tests/bench/long-game.ts');
  const replay = new TextDecoder().decode(replayOfNights(NIGHTS));
  await withChromium(async (open) => {
    console.log('Heap after collection');
    const page = await open(VIEWPORT, (fresh) => fresh.addInitScript(rigPage));
    const nightShown = () => page.evaluate(() => window.hallowmaze.snapshot().night);
    await page.keyboard.press('Enter');
    await page.waitForTimeout(4000);
    report('Playing night 1', await heapMegabytes(page), 'MB');

    await page.addInitScript(stopClock, TODAY);
    await page.reload();
    await page.waitForFunction(() => window.hallowmaze);
    await dropFile(page, 'long.hreplay', replay);
    await page.getByRole('button', { name: 'Watch' }).click({ timeout: 60_000 });
    for (let faster = 0; faster < 3; faster++) await page.keyboard.press('KeyE');
    const first = await nightShown();
    for (const nights of [10, 50, NIGHTS]) {
      while ((await nightShown()) < first + nights - 1)
        await page.evaluate((ticks) => window.clock.step(ticks), HASTE);
      report(
        `Watching a ${NIGHTS}-night replay, on night ${nights}`,
        await heapMegabytes(page),
        'MB',
      );
    }
  });
}
