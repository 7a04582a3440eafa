import { createHash } from 'node:crypto';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join, resolve } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { onTestFinished, vi } from 'vitest';
import { loopbackServer } from './loopback-server';
import { scratchFolder } from './scratch-folder';

const NODE_MODULES = resolve('node_modules');
const { version } = JSON.parse(readFileSync(join(NODE_MODULES, 'electron/package.json'), 'utf8'));

export const ARCHIVE = zipSync({ version: strToU8(version), electron: strToU8('a stand-in') });

/** Until the test ends, Electron's installer downloads from `mirror` and from nowhere else. */
export async function downloadElectronFrom(mirror: RequestListener): Promise<void> {
  onTestFinished(() => void vi.unstubAllEnvs());
  // Of the ways to name a mirror this one wins, so no setting can send a test elsewhere.
  vi.stubEnv('npm_config_electron_mirror', `http://127.0.0.1:${await loopbackServer(mirror)}/`);
  vi.stubEnv('electron_config_cache', scratchFolder());
  vi.stubEnv('ELECTRON_INSTALL_PLATFORM', 'linux');
  vi.stubEnv('ELECTRON_INSTALL_ARCH', 'x64');
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', undefined);
  vi.stubEnv('ELECTRON_GET_USE_PROXY', undefined);
}

/** A copy of the real npm package, at `PROJECT/node_modules/electron`, with no runtime yet. */
export async function packageDownloadingFrom(mirror: RequestListener): Promise<string> {
  const folder = scratchFolder();
  const electron = join(folder, 'project', 'node_modules', 'electron');
  for (const file of ['package.json', 'index.js', 'install.js']) {
    cpSync(join(NODE_MODULES, 'electron', file), join(electron, file));
  }
  symlinkSync(NODE_MODULES, join(folder, 'node_modules'), 'junction');
  const checksum = createHash('sha256').update(ARCHIVE).digest('hex');
  writeFileSync(
    join(electron, 'checksums.json'),
    JSON.stringify({ [`electron-v${version}-linux-x64.zip`]: checksum }),
  );

  await downloadElectronFrom(mirror);
  return electron;
}
