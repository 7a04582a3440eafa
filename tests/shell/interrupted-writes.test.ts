import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { documentFiles } from '../../electron/document-files';
import { bundleForNode } from '../../scripts/node-bundles.js';
import { killDuringSaves } from '../soak/kills';
import { scratchFolder } from './scratch-folder';
import { LONG } from '../support/long';

async function endlessWriter(): Promise<string> {
  const program = join(scratchFolder(), 'writer.cjs');
  await bundleForNode(join(import.meta.dirname, 'endless-writer.ts'), program);
  return program;
}

test(
  'a writer killed at random moments 60 times loses nothing that it called saved',
  LONG,
  async () => {
    expect(await killDuringSaves(60)).toBeGreaterThan(0);
  },
);

test('a file that a virus scanner holds for a moment is still replaced', async () => {
  // It refuses the first two renames, and ends the writer after the third.
  const scanner = `
    const fs = require('node:fs');
    const { renameSync } = fs;
    let tries = 0;
    fs.renameSync = (...paths) => {
      if (++tries < 3) throw Object.assign(new Error('Held.'), { code: 'EPERM' });
      renameSync(...paths);
      process.exit();
    };`;
  const folder = scratchFolder({ 'scanner.cjs': scanner });
  spawnSync(process.execPath, ['-r', join(folder, 'scanner.cjs'), await endlessWriter(), folder]);
  expect(documentFiles(folder).readAll().profile).toMatchObject({
    current: expect.stringContaining('"number":0'),
  });
});

// Windows has no `ulimit`, which here stands for a disk with a few kilobytes left.
test.skipIf(process.platform === 'win32')(
  'a write that runs out of room half way fails and leaves the profile as it was',
  async () => {
    const program = await endlessWriter();
    const folder = scratchFolder();
    documentFiles(folder).write('profile', 'the good one');

    const { stderr } = spawnSync(
      'sh',
      ['-c', 'ulimit -f 8 && exec "$@"', 'sh', process.execPath, program, folder],
      { encoding: 'utf8', timeout: 20_000, killSignal: 'SIGKILL' },
    );

    expect(stderr).toContain('EFBIG');
    expect(documentFiles(folder).readAll().profile).toMatchObject({ current: 'the good one' });
  },
);
