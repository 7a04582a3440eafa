import { storageFor } from '../support/saves';
import { savedGameOf } from '../support/harvests';
import { baseline, BASELINE } from './baseline';
import { measureFrames, reportFrames, soundMade, withChromium } from './chromium';
import { crowdedHarvest } from './harvest-timing';
import { median, report } from './report';

const RUNS = 3;
/** Keeps the hero moving round the first maze. */
export const LAP = [
  'ArrowLeft',
  'ArrowUp',
  'ArrowLeft',
  'ArrowDown',
  'ArrowRight',
  'ArrowRight',
  'ArrowUp',
];

/** Runs in the page: the least that any animated canvas of this size can cost. */
function drawOneDot() {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: innerWidth,
    height: innerHeight,
  });
  const brush = document.body.appendChild(canvas).getContext('2d');
  const frame = (now) => {
    brush.clearRect(0, 0, canvas.width, canvas.height);
    brush.fillRect(now % 500, 9, 9, 9);
    requestAnimationFrame(frame);
  };
  frame(0);
}

/** Classic's first night, which is what Play began in the baseline. */
export async function firstNightFrames(open, project?) {
  const page = await open({ width: 1280, height: 800 }, undefined, { project });
  await soundMade(page);
  if (project) await page.keyboard.press('Enter');
  else
    for (const name of ['Ways to play', 'Classic', 'Night 1,'])
      await page.getByRole('button', { name }).last().click();
  await page.waitForFunction(() => window.hallowmaze.snapshot().phase === 'playing');
  await page.keyboard.press('ArrowLeft', { delay: 300 });
  const frames = await measureFrames(page, 8, LAP, 800);
  await page.close();
  return frames;
}

export async function benchFrames() {
  const project = baseline();
  await withChromium(async (open) => {
    console.log(`Classic's night 1 at 1280×800, median of ${RUNS} runs of 8 s`);
    const [runs, earlier] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      earlier.push(await firstNightFrames(open, project));
      runs.push(await firstNightFrames(open));
    }
    reportFrames(runs);
    const [now, then] = [runs, earlier].map((all) => median(all.map(({ task }) => task)));
    report(`Main-thread time a frame, against ${BASELINE}'s`, now / then, 'times', 2);

    const page = await open({ width: 1280, height: 800 });
    await page.goto('about:blank');
    await page.evaluate(drawOneDot);
    const { task } = await measureFrames(page, 8, ['KeyZ'], 800);
    report('For scale: clearing a canvas and drawing one dot', task, 'ms', 2);
  });
}

export async function benchHarvestFrames() {
  const items = storageFor(
    ({ savedGames }) => (savedGames.harvest = savedGameOf(crowdedHarvest())),
  );
  const prepare = (page) => page.addInitScript((all) => Object.assign(localStorage, all), items);
  await withChromium(async (open) => {
    console.log(
      `Harvest with 200 ghosts and 300 buildings at 1280×720, median of ${RUNS} runs of 12 s`,
    );
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await open({ width: 1280, height: 720 }, prepare);
      for (const name of ['Ways to play', 'Harvest', 'Carry on with your night'])
        await page.locator('.layer:not([inert])').getByRole('button', { name }).first().click();
      await page.waitForFunction(() => {
        const { screen, phase } = window.hallowmaze.snapshot();
        return screen === 'game' && phase === 'playing';
      });
      // Changing from the mouse to the keys restyles the whole page once, which is not scrolling.
      await page.keyboard.press('ArrowRight', { delay: 500 });
      const where = () => page.evaluate(() => window.hallowmaze.snapshot().heroes[0]);
      const from = await where();
      const frames = await measureFrames(
        page,
        12,
        ['ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowUp'],
        400,
      );
      const to = await where();
      runs.push({ ...frames, scrolled: Math.hypot(to.x - from.x, to.y - from.y) / 10 });
      await page.close();
    }
    reportFrames(runs);
    report('New land scrolled across', median(runs.map(({ scrolled }) => scrolled)), 'parcels', 0);
  });
}
