import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { ARCHIVE, packageDownloadingFrom } from '../../tests/shell/electron-mirror';
import { scratchFolder } from '../../tests/shell/scratch-folder';
import { LONG } from '../../tests/support/long';
import { electronRuntime } from './electron-runtime';
import { LaunchFailure } from './launch-failure';

const PATIENCE_MS = 3000;

test('the runtime is downloaded on the first start only', async () => {
  const mirror = vi.fn<RequestListener>((_request, response) => response.end(ARCHIVE));
  const electron = await packageDownloadingFrom(mirror);

  for (let start = 0; start < 2; start++) {
    const runtime = await electronRuntime(electron, { onDownload() {} });
    expect(readFileSync(runtime, 'utf8')).toBe('a stand-in');
  }
  expect(mirror).toHaveBeenCalledOnce();
});

test('a slow download is announced, and may take as long as it needs', LONG, async () => {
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
])('a download that %s has failed', LONG, async (_how, mirror) => {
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
