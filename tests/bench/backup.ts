/** Restores ten years of play into a new browser profile, on disk, and backs it up again. */
import { execFile } from 'node:child_process';
import { createReadStream } from 'node:fs';
import { mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { serveGame } from '../../cli/launcher/game-server';
import { findBrowser, HOW_TO_GET_A_BROWSER } from '../browser/find-browser';
import { report } from './report';
import { tenYears } from './ten-years';

const SAMPLE_EVERY_MS = 250;
const PATIENCE_MS = 15 * 60_000;

/** Memory is resident megabytes, by `ps`. The sum over all processes counts what they share in each. */
async function usage(devTools) {
  const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
  const ids = processInfo.map(({ id }) => id).join();
  const { stdout } = await promisify(execFile)('ps', ['-o', 'pid=,rss=', '-p', ids]);
  const sizes = new Map(
    stdout
      .trim()
      .split('\n')
      .map((line) => line.trim().split(/\s+/).map(Number)),
  );
  const megabytes = ({ id }) => (sizes.get(id) ?? 0) / 1024;
  return {
    page: Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(megabytes)),
    processorSeconds: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
    all: processInfo.map(megabytes).reduce((a, b) => a + b),
  };
}

async function measure(label, devTools, work) {
  const samples = [await usage(devTools)];
  const began = performance.now();
  const done = work().then(() => performance.now());
  while (!(await Promise.race([done, pause(SAMPLE_EVERY_MS)]))) samples.push(await usage(devTools));
  samples.push(await usage(devTools));
  report(label, ((await done) - began) / 1000, 's');
  report('  Processor time', samples.at(-1).processorSeconds - samples[0].processorSeconds, 's');
  for (const [part, whose] of [
    ['page', 'the page'],
    ['all', 'all of Chromium'],
  ]) {
    const peak = Math.max(...samples.map((sample) => sample[part]));
    report(`  Peak memory of ${whose}, from ${samples[0][part].toFixed(0)} MB`, peak, 'MB', 0);
  }
}

async function replaysIn(path) {
  let count = 0;
  for await (const line of createInterface(createReadStream(path)))
    if (line.includes('hallowmaze/replay')) count++;
  return count;
}

async function restoreAndBackUp(context, url, file) {
  const devTools = await context.browser().newBrowserCDPSession();
  const [page] = context.pages();
  page.setDefaultTimeout(PATIENCE_MS);
  const top = page.locator('.layer:not([inert])');
  // Slowly enough not to be taken for a double click.
  const click = async (name) => (
    await pause(600),
    top.getByRole('button', { name }).first().click()
  );
  const start = async () => {
    await page.goto(url);
    await page.waitForFunction(() => window.hallowmaze);
    const ready = await page.evaluate(() => performance.now());
    for (const name of ['Settings', 'Saves']) await click(name);
    // The first press sets a worker making every sound.
    await pause(12_000);
    return ready;
  };

  report('The title takes input, with nothing stored', await start(), 'ms', 0);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click('Restore')]);
  await measure('Read it through, before asking', devTools, async () => {
    await chooser.setFiles(file);
    await top.getByText('Restore this backup?').waitFor();
  });
  await click('Restore');
  await measure('Restore', devTools, () =>
    top.getByText(/Everything is saved|could not be saved/).waitFor(),
  );
  console.log(`  ${(await top.locator('.items').innerText()).replaceAll(/\s+/g, ' ')}`);
  const stored = await page.evaluate(() => Object.entries(localStorage).flat().join('').length);
  report('In localStorage', stored / 1e6, 'million characters', 2);

  report('The title takes input, with all that stored', await start(), 'ms', 0);
  const downloading = page.waitForEvent('download');
  await click('Back up');
  await measure('Back up', devTools, async () => (await downloading).path());
  report('Replays in that backup', await replaysIn(await (await downloading).path()), '', 0);
}

export async function benchBackup() {
  console.log('Ten years of the Daily: three games a day, and three of friends');
  const options = findBrowser();
  if (!options) return console.log(`  Skipped. ${HOW_TO_GET_A_BROWSER}`);
  const folder = await mkdtemp(join(tmpdir(), 'hallowmaze-bench-'));
  const server = await serveGame('dist/renderer');
  // Any other context is a private one, which keeps its storage in memory.
  const context = await chromium.launchPersistentContext(join(folder, 'profile'), options);
  try {
    const file = join(folder, 'ten-years.hbackup');
    await writeFile(file, tenYears());
    report('The backup', (await stat(file)).size / 2 ** 20, 'MB', 0);
    await restoreAndBackUp(context, server.url, file);
  } finally {
    await context.close();
    await server.close();
    await rm(folder, { recursive: true });
  }
}
