/** What the look costs: Arcade's night 1, against the last release that drew it in neon. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { baseline, NEON_RELEASE } from './baseline';
import { measureFrames, reportFrames, soundMade, withChromium } from './chromium';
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

export async function benchLook() {
  const projects = ['.', baseline(NEON_RELEASE)];
  await withChromium(async (open) => {
    console.log(`Arcade's night 1 at 1280×720, median of ${SEEDS.length} replays of ${SECONDS} s`);
    const runs = projects.map(() => []);
    for (const seed of SEEDS)
      for (const [i, project] of projects.entries()) {
        const page = await open(VIEWPORT, undefined, { project });
        await soundMade(page);
        await watch(page, replayBy(project, seed));
        runs[i].push(await measureFrames(page, SECONDS, ['KeyZ'], 1000));
        await page.close();
      }
    reportFrames(runs[0]);
    const [now, then] = runs.map((all) => median(all.map(({ task }) => task)));
    report(`Main-thread time a frame, against ${NEON_RELEASE}'s`, now / then, 'times', 2);
  });
}
