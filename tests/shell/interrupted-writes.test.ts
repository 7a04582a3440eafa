import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { readProfile, writeProfile } from '../../electron/profile-files';
import { bundleForNode } from '../../scripts/node-bundles.js';
import { scratchFolder } from './scratch-folder';

async function endlessWriter(): Promise<string> {
  const program = join(scratchFolder(), 'writer.cjs');
  await bundleForNode(join(import.meta.dirname, 'endless-writer.ts'), program);
  return program;
}

test('a writer killed at random moments 200 times never leaves an unreadable profile', async () => {
  const program = await endlessWriter();
  const folder = scratchFolder();
  writeProfile(folder, '{ "score": 0 }');

  for (let kills = 0; kills < 200; kills++) {
    const writer = spawn(process.execPath, [program, folder]);
    await once(writer.stdout, 'data');
    await sleep(Math.random() * 10);
    writer.kill('SIGKILL');
    await once(writer, 'exit');

    for (const copy of Object.values(readProfile(folder))) {
      expect(JSON.parse(copy)).toHaveProperty('score');
    }
  }
});

// Windows has no `ulimit`, which here stands for a disk with a few kilobytes left.
test.skipIf(process.platform === 'win32')(
  'a write that runs out of room half way fails and leaves the profile as it was',
  async () => {
    const program = await endlessWriter();
    const folder = scratchFolder();
    writeProfile(folder, 'the good one');

    const { stderr } = spawnSync(
      'sh',
      ['-c', 'ulimit -f 8 && exec "$@"', 'sh', process.execPath, program, folder],
      { encoding: 'utf8', timeout: 20_000, killSignal: 'SIGKILL' },
    );

    expect(stderr).toContain('EFBIG');
    expect(readProfile(folder).current).toBe('the good one');
  },
);
