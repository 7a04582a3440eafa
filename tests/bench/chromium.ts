import { chromium } from '@playwright/test';
import { serveGame } from '../../cli/launcher/game-server';
import { findBrowser, HOW_TO_GET_A_BROWSER } from '../browser/find-browser';
import { median, quantile, report } from './report';

/** Hands `use` a way to open the built game in a fresh page, with no GPU. */
export async function withChromium(use) {
  const options = findBrowser();
  if (!options) return console.log(`  Skipped. ${HOW_TO_GET_A_BROWSER}`);
  const browser = await chromium.launch(options);
  const servers = new Map();
  try {
    await use(async (viewport, prepare?, { project = '.', query = '' } = {}) => {
      if (!servers.has(project)) servers.set(project, await serveGame(`${project}/dist/renderer`));
      const page = await browser.newPage({ viewport });
      await prepare?.(page);
      await page.goto(servers.get(project).url + query);
      await page.waitForFunction(() => window.hallowmaze);
      return page;
    });
  } finally {
    await browser.close();
    for (const server of servers.values()) await server.close();
  }
}

/** The first press sets a worker making every sound, which keeps a processor busy for a while. */
export async function soundMade(page) {
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowUp');
  await page.waitForTimeout(12_000);
}

/** Seconds of main-thread work, and of script within that, while `during` runs. */
export async function workDuring(page, during) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable');
  const read = async () =>
    Object.fromEntries(
      (await devTools.send('Performance.getMetrics')).metrics.map((m) => [m.name, m.value]),
    );
  const before = await read();
  const result = await during();
  const after = await read();
  await devTools.detach();
  return {
    result,
    task: after.TaskDuration - before.TaskDuration,
    script: after.ScriptDuration - before.ScriptDuration,
  };
}

/** Runs in the page: presses each key in turn, and returns the length of every frame. */
function timeFrames([seconds, keys, holdMs]) {
  return new Promise((resolve) => {
    const times = [];
    let held;
    const frame = (now) => {
      times.push(now);
      const code = keys[Math.floor((now - times[0]) / holdMs) % keys.length];
      if (code !== held) {
        dispatchEvent(new KeyboardEvent('keyup', { code: held }));
        dispatchEvent(new KeyboardEvent('keydown', { code: (held = code) }));
      }
      if (now - times[0] < seconds * 1000) requestAnimationFrame(frame);
      else resolve(times.slice(1).map((time, i) => time - times[i]));
    };
    requestAnimationFrame(frame);
  });
}

export async function measureFrames(page, seconds, keys, holdMs) {
  const {
    result: frames,
    task,
    script,
  } = await workDuring(page, () => page.evaluate(timeFrames, [seconds, keys, holdMs]));
  return {
    rate: (1000 * frames.length) / frames.reduce((a, b) => a + b),
    slow: quantile(frames, 0.99),
    slowest: Math.max(...frames),
    task: (1000 * task) / frames.length,
    script: (1000 * script) / frames.length,
  };
}

export function reportFrames(runs) {
  const middle = (figure) => median(runs.map((run) => run[figure]));
  report('Frames a second', middle('rate'), '');
  report('99% of frames take under', middle('slow'), 'ms');
  report('Slowest frame', middle('slowest'), 'ms');
  report('Main-thread time a frame', middle('task'), 'ms', 2);
  report('Script time a frame', middle('script'), 'ms', 2);
}
