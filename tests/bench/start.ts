import { baseline, BASELINE } from './baseline';
import { withChromium, workDuring } from './chromium';
import { median, report } from './report';

const VIEWPORT = { width: 1280, height: 800 };
const LOADS = 9;

/** How long a person looks at the title, at the least. */
const GLANCE_MS = 1000;

/** Runs in the page: presses Enter that long after the title takes it, and notes when things happen. */
function watchTheStart(waitMs) {
  window.times = {};
  const press = () => {
    window.times.press = performance.now();
    dispatchEvent(new KeyboardEvent('keydown', { code: 'Enter' }));
  };
  Object.defineProperty(window, 'hallowmaze', {
    configurable: true,
    set(value) {
      Object.defineProperty(window, 'hallowmaze', { value });
      window.times.title = performance.now();
      if (waitMs) setTimeout(press, waitMs);
      else queueMicrotask(press);
    },
  });
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    // Before the press, a maze is only the title's own.
    if (window.times.press && this.canvas.isConnected)
      requestAnimationFrame(() => (window.times.maze ??= performance.now()));
    return drawImage.apply(this, args);
  };
}

/** Runs in the page: how many ticks pass between a press and the hero having moved. */
async function ticksToMove(code) {
  const { snapshot } = window.hallowmaze;
  const before = snapshot();
  dispatchEvent(new KeyboardEvent('keydown', { code }));
  while (snapshot().heroes[0].x === before.heroes[0].x) await new Promise(requestAnimationFrame);
  return snapshot().tick - before.tick;
}

export async function benchStart() {
  await withChromium(async (open) => {
    const project = baseline();
    const load = async (waitMs, options?) => {
      const page = await open(VIEWPORT, (it) => it.addInitScript(watchTheStart, waitMs), options);
      await page.waitForFunction(() => window.times.maze, null, { polling: 500 });
      const times = await page.evaluate(() => ({
        ...window.times,
        paint: performance.getEntriesByType('paint')[0].startTime,
      }));
      await page.close();
      return times;
    };
    const loadBoth = async (waitMs) => {
      const [now, then] = [[], []];
      while (now.length < LOADS) {
        then.push(await load(waitMs, { project }));
        now.push(await load(waitMs));
      }
      return [now, then];
    };
    const [loads, earlier] = await loadBoth(0);
    console.log(`Starting, with an empty cache, median of ${LOADS} loads`);
    report('First paint', median(loads.map(({ paint }) => paint)), 'ms', 0);
    report('The title takes input', median(loads.map(({ title }) => title)), 'ms', 0);
    report(
      'Playable: Enter pressed at once, and the maze drawn',
      median(loads.map(({ maze }) => maze)),
      'ms',
      0,
    );
    const [now, then] = [loads, earlier].map((all) => median(all.map(({ maze }) => maze)));
    report(`Playable, against ${BASELINE}`, now / then, 'times', 2);
    const [wait, earlierWait] = (await loadBoth(GLANCE_MS)).map((all) =>
      median(all.map(({ press, maze }) => maze - press)),
    );
    report('From Enter, a second after the title, to the maze drawn', wait, 'ms', 0);
    report(`That, against ${BASELINE}`, wait / earlierWait, 'times', 2);

    const page = await open(VIEWPORT);
    await page.keyboard.press('Enter');
    await page.waitForFunction(() => window.hallowmaze.snapshot().phase === 'playing');
    report('Press to movement', await page.evaluate(ticksToMove, 'ArrowLeft'), 'tick', 0);
    await page.keyboard.press('Escape');
    await page.waitForTimeout(1500);
    const { task } = await workDuring(page, () => page.waitForTimeout(5000));
    report('Main thread busy while paused', (100 * task) / 5, '%', 2);
  });
}
