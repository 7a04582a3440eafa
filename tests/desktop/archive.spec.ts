import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { extractAll } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { FuseState } from '@electron/fuses/dist/constants.js';
import { CONTENT_SECURITY_POLICY } from '../../electron/content-security-policy';
import { expect, test } from '../browser/browser';
import { showInChromium } from './chromium-window';
import { spendFirstEvening } from './first-evening';
import { packArchive } from './pack-archive';
import { startShell } from './start-shell';

const MAX_ARCHIVE_BYTES = 4_000_000;

// In one worker, so that the archive is packed once.
test.describe.configure({ mode: 'default' });

let folder: string;
let unpacked: string;
let appFolder: string;

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'hallowmaze-pack-'));
  unpacked = await packArchive(folder);
  appFolder = join(folder, 'app');
  extractAll(join(unpacked, 'resources', 'app.asar'), appFolder);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

function filesIn(root: string): string[] {
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(root, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}

test('the archive holds the built game and its notices, and is under 4 MB', () => {
  expect(filesIn(appFolder)).toEqual([
    'LICENSE',
    'dist/electron/icon.png',
    'dist/electron/main.cjs',
    'dist/electron/main.licenses.md',
    'dist/electron/preload.cjs',
    'dist/electron/preload.licenses.md',
    ...filesIn('dist/renderer').map((path) => `dist/renderer/${path}`),
    'package.json',
  ]);
  expect(filesIn(appFolder).filter((path) => /\.(map|tsx?)$/.test(path))).toEqual([]);
  expect(filesIn(join(unpacked, 'resources'))).toEqual(['app.asar']);
  expect(statSync(join(unpacked, 'resources', 'app.asar')).size).toBeLessThan(MAX_ARCHIVE_BYTES);
});

test('the notices cover the libraries and every font, each with the text of its licence', () => {
  const files = filesIn(appFolder);
  const notices = files
    .filter((path) => path.endsWith('licenses.md'))
    .flatMap((path) => readFileSync(join(appFolder, path), 'utf8').split('\n## '));
  const fonts = files.flatMap((path) => /([a-z-]+?)-latin.*\.woff2$/.exec(path)?.[1] ?? []);
  expect(fonts).not.toEqual([]);

  const libraries = ['phaser', 'eventemitter3', 'gamepad.js', 'preact', 'atomically'];
  for (const name of [...libraries, ...fonts.map((font) => `@fontsource/${font}`)]) {
    expect(
      notices.find((notice) => notice.startsWith(`${name} - `)),
      name,
    ).toMatch(/permission/i);
  }
});

test('only the English and French locales are kept', () => {
  expect(filesIn(join(unpacked, 'locales'))).toEqual(['en-GB.pak', 'en-US.pak', 'fr.pak']);
});

test('the fuses let the program run our archive and nothing else', async () => {
  expect(await getCurrentFuseWire(join(unpacked, 'hallowmaze'))).toMatchObject({
    [FuseV1Options.RunAsNode]: FuseState.DISABLE,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: FuseState.DISABLE,
    [FuseV1Options.EnableNodeCliInspectArguments]: FuseState.DISABLE,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: FuseState.DISABLE,
    [FuseV1Options.OnlyLoadAppFromAsar]: FuseState.ENABLE,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: FuseState.ENABLE,
  });
});

test('the game in the archive plays under its own policy, and keeps a setting on disk @long', async ({
  context,
}) => {
  const userData = join(folder, 'user-data');
  const problems: string[] = [];
  context.on('weberror', (error) => problems.push(error.error().message));
  // Chromium reports a missing file or a breach of the policy on the console.
  context.on('console', (message) => {
    if (message.type() === 'error') problems.push(`${message.text()} ${message.location().url}`);
  });

  await spendFirstEvening(async () => {
    const page = await context.newPage();
    const document = page.waitForResponse(/index\.html/);
    const shell = await startShell({ appFolder, userData });
    const disconnect = await showInChromium(shell, page);
    expect((await document).headers()['content-security-policy']).toBe(CONTENT_SECURITY_POLICY);
    return {
      page,
      async ended() {
        await expect.poll(() => shell.system.exitCode).toBe(0);
        expect(problems).toEqual([]);
        await page.close();
        disconnect();
      },
    };
  });
  expect(readdirSync(userData)).toContain('profile.json');
});
