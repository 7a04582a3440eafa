/** The busiest moments, watched as replays: timed on the Canvas renderer, and counted on WebGL. */
import { dropFile } from '../browser/drop-file';
import { baseline, BASELINE } from './baseline';
import { bundled } from './bundled';
import { measureFrames, soundMade, withChromium } from './chromium';
import { firstNightFrames } from './frames';
import { median, report } from './report';

const VIEWPORT = { width: 1280, height: 800 };
const RUNS = 3;
const SETTLE_MS = 2000;
const SECONDS = 6;

/** Runs in the page before the game: notes what each frame asks of WebGL. */
function countCalls() {
  const counts = { draws: 0, uploads: 0, repeats: 0 };
  const uploaded = new Set();
  window.framesCounted = [];
  const counted = {
    draws: ['drawArrays', 'drawElements'],
    uploads: ['texImage2D', 'texSubImage2D'],
  };
  for (const [count, names] of Object.entries(counted))
    for (const name of names) {
      const call = WebGLRenderingContext.prototype[name];
      WebGLRenderingContext.prototype[name] = function (...values) {
        counts[count]++;
        if (count === 'uploads' && uploaded.has(values.at(-1))) counts.repeats++;
        uploaded.add(values.at(-1));
        return call.apply(this, values);
      };
    }
  const frame = () => {
    if (counts.draws > 0) window.framesCounted.push({ ...counts });
    counts.draws = counts.uploads = counts.repeats = 0;
    requestAnimationFrame(frame);
  };
  frame();
}

export async function watch(page, replay) {
  await dropFile(page, 'scene.hreplay', replay);
  await page.getByRole('button', { name: 'Watch' }).last().click();
  await page.locator('.stage canvas').waitFor();
  // Changing from the mouse to the keys restyles the whole page once, which is no part of a scene.
  await page.keyboard.press('KeyZ');
  await page.waitForTimeout(SETTLE_MS);
}

async function backToTitle(page) {
  while (await page.evaluate(() => window.hallowmaze.snapshot().screen !== 'title'))
    await page.keyboard.press('Escape', { delay: 550 });
}

export async function benchScenes() {
  const { sceneReplays } = await bundled('tests/bench/scene-replays.ts');
  const project = baseline();
  await withChromium(async (open) => {
    const earlier = [];
    while (earlier.length < RUNS) earlier.push((await firstNightFrames(open, project)).task);
    const page = await open(VIEWPORT);
    await soundMade(page);
    for (const [name, replay] of sceneReplays()) {
      console.log(`${name} at 1280×800, median of ${RUNS} runs of ${SECONDS} s`);
      const runs = [];
      while (runs.length < RUNS) {
        await watch(page, replay);
        runs.push(await measureFrames(page, SECONDS, ['KeyZ'], 1000));
        await backToTitle(page);
      }
      const middle = (figure) => median(runs.map((run) => run[figure]));
      report('Frames a second', middle('rate'), '');
      report('Slowest frame', middle('slowest'), 'ms');
      report(
        `Main thread, against ${BASELINE}'s night 1`,
        middle('task') / median(earlier),
        'times',
        2,
      );
    }
  });
}

export async function benchWebGl() {
  const { sceneReplays } = await bundled('tests/bench/scene-replays.ts');
  await withChromium(async (open) => {
    for (const [name, replay] of sceneReplays()) {
      console.log(`${name} on WebGL in software, counted for ${SECONDS} s`);
      const page = await open(VIEWPORT, (it) => it.addInitScript(countCalls), {
        query: '?renderer=webgl',
      });
      await watch(page, replay);
      const take = () => page.evaluate(() => window.framesCounted.splice(0));
      await take();
      await page.waitForTimeout(1000 * SECONDS);
      const frames = await take();
      const draws = frames.map((frame) => frame.draws);
      report('Draw calls in the median frame', median(draws), '', 0);
      report('Draw calls in the busiest', Math.max(...draws), '', 0);
      report('Uploads in the median frame', median(frames.map((frame) => frame.uploads)), '', 0);
      const repeats = frames.map((frame) => frame.repeats);
      report('Those of a texture that was there already', median(repeats), '', 0);
      await page.close();
    }
  });
}
