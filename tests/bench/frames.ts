import { measureFrames, reportFrames, withChromium } from './chromium';

const RUNS = 3;
/** A lap of the first maze's lower half that keeps the hero eating. */
const LAP = [
  'ArrowLeft',
  'ArrowUp',
  'ArrowLeft',
  'ArrowDown',
  'ArrowRight',
  'ArrowRight',
  'ArrowUp',
];

export async function benchFrames() {
  await withChromium(async (open) => {
    for (const viewport of [
      { width: 1280, height: 720 },
      { width: 1280, height: 800 },
    ]) {
      console.log(`Night 1 at ${viewport.width}×${viewport.height}, median of ${RUNS} runs of 8 s`);
      const runs = [];
      for (let run = 0; run < RUNS; run++) {
        const page = await open(viewport);
        await page.keyboard.press('Enter');
        await page.waitForFunction(() => window.hallowmaze.snapshot().phase === 'playing');
        runs.push(await measureFrames(page, 8, LAP, 800));
        await page.close();
      }
      reportFrames(runs);
    }
  });
}
