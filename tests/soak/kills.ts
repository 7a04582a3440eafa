import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { documentFiles } from '../../electron/document-files';
import { shelfFiles } from '../../electron/shelf-files';
import type { Copies } from '../../renderer/platform/platform';
import { bundleForNode } from '../../scripts/node-bundles.js';

/**
 * Kills a process that is saving, that many times, and throws if a restart then lacks anything that
 * it had called saved. Returns how many kills came in the very middle of a file.
 */
export async function killDuringSaves(kills: number): Promise<number> {
  const scratch = mkdtempSync(join(tmpdir(), 'hallowmaze-kills-'));
  const [program, folder] = [join(scratch, 'writer.cjs'), join(scratch, 'saves')];
  const stumps = () =>
    readdirSync(folder, { recursive: true }).filter((file) => file.includes('.tmp-'));
  const promised = new Map();
  let midFile = 0;
  try {
    await bundleForNode('tests/shell/endless-writer.ts', program);
    for (let kill = 0; kill < kills; kill++) {
      // Well past any number that the last writer may have stored without saying so.
      const first = Math.max(0, ...promised.values()) + 5;
      for (const line of await linesUntilKilled([program, folder, String(first)])) {
        const [name, number] = line.split(' ');
        promised.set(name, Number(number));
      }
      if (stumps().length > 0) midFile++;

      const stored = documentFiles(folder).readAll();
      const replay = shelfFiles(join(folder, 'shelf')).read('replay');
      stored.replay = { current: replay && Buffer.from(replay).toString(), previous: null };
      for (const [name, number] of promised) {
        const { current, previous } = stored[name] as Copies;
        assert(JSON.parse(current!).number >= number, `Kill ${kill} lost ${name} ${number}.`);
        if (previous !== null) JSON.parse(previous);
      }
      assert.deepEqual(stumps(), []);
    }
    return midFile;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

async function linesUntilKilled(command: string[]): Promise<string[]> {
  const writer = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(writer, 'close');
  let said = '';
  writer.stdout.on('data', (text) => (said += text));
  await Promise.race([once(writer.stdout, 'data'), closed]);
  await sleep(Math.random() * 10);
  writer.kill('SIGKILL');
  assert.equal((await closed)[1], 'SIGKILL', 'The writer stopped by itself.');
  return said.split('\n').slice(0, -1);
}
