import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { SENTINEL } from '@electron/fuses/dist/constants.js';

/** Version 1 of the fuse wire, with its eight fuses as Electron ships them. */
const FUSE_WIRE = `${SENTINEL}\x01\x0810110001`;

const STAND_IN_RUNTIME = {
  electron: FUSE_WIRE,
  version: '',
  LICENSE: '',
  ...Object.fromEntries(
    ['de', 'en-GB', 'en-US', 'fr', 'ja'].map((code) => [`locales/${code}.pak`, '']),
  ),
};

/**
 * Runs electron-builder on the built game with a stand-in for Electron's runtime, and returns the
 * unpacked app's folder. Its `app.asar` is the one that would be shipped; its program is not.
 */
export async function packArchive(folder: string): Promise<string> {
  const runtime = join(folder, 'runtime');
  for (const [path, text] of Object.entries(STAND_IN_RUNTIME)) {
    mkdirSync(dirname(join(runtime, path)), { recursive: true });
    writeFileSync(join(runtime, path), text);
  }
  mkdirSync(join(runtime, 'resources'));

  await promisify(execFile)(
    process.execPath,
    [
      resolve('node_modules/electron-builder/cli.js'),
      '--linux=dir',
      '--x64',
      `--config.electronDist=${runtime}`,
      `--config.directories.output=${folder}`,
    ],
    { env: { ...process.env, NO_UPDATE_NOTIFIER: 'true' } },
  );
  return join(folder, 'linux-unpacked');
}
