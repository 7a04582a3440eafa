/** What the look costs: Arcade's night 1, against the last release that drew it in neon. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { baseline, NEON_RELEASE } from './baseline';
import { measureFrames, reportFrames, soundMade, withChromium } from './chromium';
import { LAP } from './frames';
import { median, report } from './report';
import { watch } from './scenes';

const VIEWPORT = { width: 1280, height: 720 };
const SEEDS = [1, 2, 3];
const SECONDS = 15;

/** Each build's own `regular` plays its own night 1. */
function replayBy(project, seed) {
  const folder = mkdtempSync(join(tmpdir(), 'hallowmaze-bench-'));
  const file = join(folder, 'night.hreplay');
  const options = `simulate --night 1 --player regular --seed ${seed} --record`.split(' ');
  execFileSync(process.execPath, [`${project}/dist/cli/hallowmaze.js`, ...options, file]);
  const replay = readFileSync(file, 'utf8');
  rmSync(folder, { recursive: true });
  return replay;
}

/** A pilot closes rings and saves long lines. Keys that go round and round seldom do either. */
const WAYS = {
  async 'a pilot’s replays'(page, project, seed) {
    await watch(page, replayBy(project, seed));
    return measureFrames(page, SECONDS, ['KeyZ'], 1000);
  },
  async 'scripted keys'(page) {
    await page.keyboard.press('Enter');
    await page.waitForFunction(() => window.hallowmaze.snapshot().phase === 'playing');
    return measureFrames(page, SECONDS, LAP, 800);
  },
};

export async function benchLook() {
  const projects = ['.', baseline(NEON_RELEASE)];
  await withChromium(async (open) => {
    for (const [name, measure] of Object.entries(WAYS)) {
      console.log(
        `Arcade's night 1 at 1280×720 by ${name}, median of ${SEEDS.length} runs of ${SECONDS} s`,
      );
      const runs = projects.map(() => []);
      for (const seed of SEEDS)
        for (const [i, project] of projects.entries()) {
          const page = await open(VIEWPORT, undefined, { project });
          await soundMade(page);
          runs[i].push(await measure(page, project, seed));
          await page.close();
        }
      reportFrames(runs[0]);
      const [now, then] = runs.map((all) => median(all.map(({ task }) => task)));
      report(`Main-thread time a frame, against ${NEON_RELEASE}'s`, now / then, 'times', 2);
    }
  });
}
