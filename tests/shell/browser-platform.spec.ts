import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { MAX_FILE_BYTES } from '../../renderer/formats/text-file';
import type { Platform } from '../../renderer/platform/platform';
import { expect, test } from '../browser/browser';

/** A global of the test page. */
declare const platform: Platform;

let platformScript: string;
const problems: string[] = [];

test.beforeAll(async () => {
  const [bundle] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      lib: { entry: 'renderer/platform/current-platform.ts', name: 'bundle', formats: ['iife'] },
    },
  })) as [Rolldown.RolldownOutput];
  platformScript = `${bundle.output[0].code}; window.platform = bundle.currentPlatform();`;
});

test.beforeEach(async ({ page }) => {
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') problems.push(message.text());
  });
  await page.route('/platform', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<link rel="icon" href="data:,"><script>${platformScript}</script>`,
    }),
  );
  await page.goto('/platform');
});

test.afterEach(() => expect(problems).toEqual([]));

test("the shell's bridge is used where there is one", async ({ page }) => {
  await page.addInitScript('window.hallowmazeShell = { from: "the preload" }');
  await page.reload();
  expect(await page.evaluate(() => platform)).toEqual({ from: 'the preload' });
});

test('a write from a closing page is kept, with the copy that it replaced', async ({ page }) => {
  await page.evaluate(async () => {
    await platform.documents.write('profile', 'earlier');
    addEventListener('pagehide', () => void platform.documents.write('profile', 'last score'));
  });
  await page.reload();
  expect(await page.evaluate(async () => (await platform.documents.readAll()).profile)).toEqual({
    current: 'last score',
    previous: 'earlier',
  });
});

test('damaged copies are all kept, and do not push out the good one', async ({ page }) => {
  const { read, stored } = await page.evaluate(async () => {
    await platform.documents.write('profile', 'good');
    for (const text of ['damaged once', 'damaged twice']) {
      await platform.documents.write('profile', text);
      await platform.documents.setAside('profile', 'current');
    }
    return {
      read: (await platform.documents.readAll()).profile,
      stored: Object.values(localStorage),
    };
  });
  expect(read).toEqual({ current: null, previous: 'good' });
  expect(stored.sort()).toEqual(['damaged once', 'damaged twice', 'good']);
});

test('a write that does not fit is rejected and leaves the profile as it was', async ({ page }) => {
  await page.evaluate(() => platform.documents.write('profile', 'good'));
  await expect(
    page.evaluate(() => platform.documents.write('profile', 'x'.repeat(2e7))),
  ).rejects.toThrow(/quota/i);
  expect(
    await page.evaluate(async () => (await platform.documents.readAll()).profile),
  ).toMatchObject({ current: 'good' });
});

test('full screen is reported at once and on each change', async ({ page }) => {
  const heard = await page.evaluateHandle(() => {
    const states: boolean[] = [];
    platform.onFullScreen((on) => states.push(on));
    platform.setFullScreen(true);
    return states;
  });
  await expect.poll(() => heard.jsonValue()).toEqual([false, true]);
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(() => heard.jsonValue()).toEqual([false, true, false]);
});

test('one wake lock is held while it is wanted, and none after', async ({ page, context }) => {
  const session = await context.browser()!.newBrowserCDPSession();
  const { targetInfo } = await (await context.newCDPSession(page)).send('Target.getTargetInfo');
  await session.send('Browser.grantPermissions', {
    permissions: ['wakeLockScreen'],
    browserContextId: targetInfo.browserContextId,
  });
  const locks = await page.evaluateHandle(() => {
    const granted: WakeLockSentinel[] = [];
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = async (type) => {
      const lock = await request(type);
      granted.push(lock);
      return lock;
    };
    platform.keepAwake(true);
    platform.keepAwake(true);
    return granted;
  });
  const released = () => locks.evaluate((granted) => granted.map((lock) => lock.released));

  await expect.poll(released).toEqual([false]);
  await page.evaluate(() => platform.keepAwake(false));
  await expect.poll(released).toEqual([true]);
});

test("a browser's refusals are not errors", async ({ page }) => {
  const refusals = await page.evaluateHandle(() => {
    const refused: string[] = [];
    const refuse = (what: string) => async () => {
      refused.push(what);
      throw new DOMException('Refused', 'NotAllowedError');
    };
    navigator.wakeLock.request = refuse('wake lock');
    document.documentElement.requestFullscreen = refuse('full screen');
    platform.setFullScreen(true);
    platform.keepAwake(true);
    platform.quit();
    return refused;
  });
  await expect.poll(() => refusals.jsonValue()).toEqual(['full screen', 'wake lock']);
});

test('pads and the keyboard layout need no permission, so the shell can deny all', async ({
  page,
  context,
}) => {
  // Granting none denies the rest.
  await context.grantPermissions([]);
  expect(
    await page.evaluate('navigator.permissions.query({ name: "midi" }).then(p => p.state)'),
  ).toBe('denied');
  expect(await page.evaluate(() => Array.isArray(navigator.getGamepads()))).toBe(true);
  expect(await page.evaluate('navigator.keyboard.getLayoutMap().then(String)')).toBe(
    '[object KeyboardLayoutMap]',
  );
});

/** Starts listening, and returns a way to read the name and size of each file heard of so far. */
async function listenForFiles(page: Page): Promise<() => Promise<unknown>> {
  const heard = await page.evaluateHandle(() => {
    const files: [string, number | null][] = [];
    platform.onFileOpened(({ name, bytes }) => files.push([name, bytes && bytes.length]));
    return files;
  });
  return () => heard.jsonValue();
}

test('dropped files wait for the game, cut short if huge and marked if unreadable', async ({
  page,
  context,
}, testInfo) => {
  const [maze, huge, folder] = ['porch.hmaze', 'huge.hmaze', 'folder'].map((name) =>
    testInfo.outputPath(name),
  ) as [string, string, string];
  writeFileSync(maze, 'boo');
  writeFileSync(huge, new Uint8Array(2 * MAX_FILE_BYTES));
  mkdirSync(folder);

  const session = await context.newCDPSession(page);
  const data = { items: [], files: [maze, huge, folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 50, y: 50, data });
  }

  await expect.poll(await listenForFiles(page)).toEqual([
    ['porch.hmaze', 3],
    ['huge.hmaze', MAX_FILE_BYTES + 1],
    ['folder', null],
  ]);
});

test('a chosen file arrives as an opened one', async ({ page }) => {
  const heard = await listenForFiles(page);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.evaluate(() => platform.chooseFile(['.hmaze', 'lay'])),
  ]);
  expect(await chooser.element().getAttribute('accept')).toBe('.hmaze,.lay');
  await chooser.setFiles({
    name: 'porch.lay',
    mimeType: 'text/plain',
    buffer: Buffer.from('%P.%'),
  });
  await expect.poll(heard).toEqual([['porch.lay', 4]]);
});

test('a saved file is downloaded under a plain name', async ({ page }) => {
  const [download, outcome] = await Promise.all([
    page.waitForEvent('download'),
    page.evaluate(() => platform.saveFile('../CON.hmaze', new TextEncoder().encode('boo'))),
  ]);
  expect(outcome).toBe('saved');
  expect(download.suggestedFilename()).toBe('CON_.hmaze');
  expect(readFileSync(await download.path(), 'utf8')).toBe('boo');
});

test('a file that comes in pieces is downloaded as one', async ({ page }) => {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.evaluate(() => {
      const pieces = ['one', ' two'].map((text) => new TextEncoder().encode(text));
      return platform.saveFile('all.hbackup', async () => pieces.shift() ?? null);
    }),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toBe('one two');
});

test('a replay shelved by a closing page takes the room of previous copies', async ({ page }) => {
  await page.evaluate(async () => {
    for (const digit of '12') await platform.documents.write('profile', `"${digit.repeat(2.6e6)}"`);
    addEventListener('pagehide', () => void platform.shelf.write('last', new Uint8Array(1e5)));
  });
  await page.reload();
  expect(await page.evaluate(async () => (await platform.shelf.read('last'))?.length)).toBe(1e5);
});

test('text is copied and pasted, unless the browser refuses', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => platform.copyText('Zoé 🎃'));
  expect(await page.evaluate(() => platform.pasteText())).toBe('Zoé 🎃');

  await context.clearPermissions();
  await context.grantPermissions([]);
  await expect(page.evaluate(() => platform.pasteText())).rejects.toThrow('denied');
});

test('the shelf outlives the page, and takes only its own kind of name', async ({ page }) => {
  await page.evaluate(async () => {
    for (const name of ['last', 'best', 'gone']) await platform.shelf.write(name, Uint8Array.of(7));
    await platform.shelf.remove('gone');
  });
  await page.reload();
  expect(await page.evaluate(() => platform.shelf.read('last'))).toEqual(Uint8Array.of(7));
  expect(await page.evaluate(() => platform.shelf.read('best'))).toEqual(Uint8Array.of(7));
  expect(await page.evaluate(() => platform.shelf.read('gone'))).toBeNull();
  await expect(page.evaluate(() => platform.shelf.read('../x'))).rejects.toThrow('A shelf name');
});
