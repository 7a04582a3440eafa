import { createHash } from 'node:crypto';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { strToU8, zipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { loopbackServer } from '../../tests/shell/loopback-server';
import { scratchFolder } from '../../tests/shell/scratch-folder';
import { electronRuntime } from './electron-runtime';
import { LaunchFailure } from './launch-failure';

const NODE_MODULES = resolve('node_modules');
const { version } = JSON.parse(readFileSync(join(NODE_MODULES, 'electron/package.json'), 'utf8'));
const PATIENCE_MS = 3000;
const ARCHIVE = zipSync({ version: strToU8(version), electron: strToU8('a stand-in') });

afterEach(() => void vi.unstubAllEnvs());

/** A copy of the real npm package with no runtime yet, whose installer downloads from `mirror`. */
async function packageDownloadingFrom(mirror: RequestListener): Promise<string> {
  const folder = scratchFolder();
  const electron = join(folder, 'electron');
  for (const file of ['package.json', 'index.js', 'install.js']) {
    cpSync(join(NODE_MODULES, 'electron', file), join(electron, file));
  }
  symlinkSync(NODE_MODULES, join(folder, 'node_modules'), 'junction');
  const checksum = createHash('sha256').update(ARCHIVE).digest('hex');
  writeFileSync(
    join(electron, 'checksums.json'),
    JSON.stringify({ [`electron-v${version}-linux-x64.zip`]: checksum }),
  );

  // Of the ways to name a mirror this one wins, so no setting can send a test elsewhere.
  vi.stubEnv('npm_config_electron_mirror', `http://127.0.0.1:${await loopbackServer(mirror)}/`);
  vi.stubEnv('electron_config_cache', join(folder, 'cache'));
  vi.stubEnv('ELECTRON_INSTALL_PLATFORM', 'linux');
  vi.stubEnv('ELECTRON_INSTALL_ARCH', 'x64');
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', undefined);
  vi.stubEnv('ELECTRON_GET_USE_PROXY', undefined);
  return electron;
}

test('the runtime is downloaded on the first start only', async () => {
  const mirror = vi.fn<RequestListener>((_request, response) => response.end(ARCHIVE));
  const electron = await packageDownloadingFrom(mirror);

  for (let start = 0; start < 2; start++) {
    const runtime = await electronRuntime(electron, { onDownload() {} });
    expect(readFileSync(runtime, 'utf8')).toBe('a stand-in');
  }
  expect(mirror).toHaveBeenCalledOnce();
});

test('a slow download is announced, and may take as long as it needs', async () => {
  const electron = await packageDownloadingFrom(async (_request, response) => {
    for (const byte of ARCHIVE) {
      response.write(Uint8Array.of(byte));
      await sleep((1.5 * PATIENCE_MS) / ARCHIVE.length);
    }
    response.end();
  });
  const onDownload = vi.fn();

  const runtime = await electronRuntime(electron, { onDownload, patienceMs: PATIENCE_MS });
  expect(readFileSync(runtime, 'utf8')).toBe('a stand-in');
  expect(onDownload).toHaveBeenCalledOnce();
});

test.each<[string, RequestListener]>([
  ['never begins', () => {}],
  ['is refused', (_request, response) => response.writeHead(403).end()],
])('a download that %s has failed, unannounced', async (_how, mirror) => {
  const onDownload = vi.fn();
  const electron = await packageDownloadingFrom(mirror);
  const runtime = electronRuntime(electron, { onDownload, patienceMs: PATIENCE_MS });
  await expect(runtime).rejects.toThrow(LaunchFailure);
  expect(onDownload).not.toHaveBeenCalled();
});

test.each<[string, RequestListener]>([
  ['stalls half way', (_request, response) => response.write(ARCHIVE.slice(0, 100))],
  ['brings the wrong file', (_request, response) => response.end('Sign in to this network')],
])('a download that %s has failed', async (_how, mirror) => {
  const electron = await packageDownloadingFrom(mirror);
  const runtime = electronRuntime(electron, { onDownload() {}, patienceMs: PATIENCE_MS });
  await expect(runtime).rejects.toThrow(LaunchFailure);
});

test('a runtime named by ELECTRON_OVERRIDE_DIST_PATH is used with no download', async () => {
  const mirror = vi.fn<RequestListener>();
  const electron = await packageDownloadingFrom(mirror);
  const elsewhere = scratchFolder();
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', elsewhere);

  expect(await electronRuntime(electron, { onDownload() {} })).toBe(join(elsewhere, 'electron'));
  expect(mirror).not.toHaveBeenCalled();
});
