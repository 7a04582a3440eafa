import { formatReplay } from '../../renderer/runs/replay-file';
import { PILOTS } from '../../renderer/bot/pilots';
import { MODES } from '../../renderer/modes/registry';
import { dropFile } from '../browser/drop-file';
import { record, setupOf } from '../support/recordings';
import { measureFrames, reportFrames, withChromium } from './chromium';
import { median, report } from './report';

const RUNS = 3;
const SECONDS = 20;

export async function benchHour() {
  const pilot = PILOTS.expert({ seed: 1, seat: 0, mode: MODES.witching });
  const { recording } = record(setupOf({ mode: 'witching' }), 3600, (game) => [pilot(game)]);
  await withChromium(async (open) => {
    console.log(`A replay of Witching Hour at 1280×720, median of ${RUNS} runs of ${SECONDS} s`);
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await open({ width: 1280, height: 720 });
      await dropFile(page, 'hour.hreplay', String(Buffer.from(formatReplay(recording))));
      await page.getByRole('button', { name: 'Watch' }).click();
      await page.waitForFunction(() => window.hallowmaze.snapshot().tick > 180);
      const frames = await measureFrames(page, SECONDS, [''], 1000);
      const { regrowths } = await page.evaluate(() => window.hallowmaze.snapshot());
      runs.push({ ...frames, regrowths });
      await page.close();
    }
    reportFrames(runs);
    report('Regrowths in that time', median(runs.map(({ regrowths }) => regrowths)), '', 0);
  });
}
