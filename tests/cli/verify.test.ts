import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../shell/scratch-folder';
import { hallowmaze, jsonLines } from './hallowmaze';
import { SAMPLES } from './samples';
import { LONG } from '../support/long';

function recorded(...options) {
  const folder = scratchFolder(SAMPLES);
  const run = hallowmaze(
    folder,
    'simulate',
    '--seed',
    '4',
    '--record',
    'game.hreplay',
    '--json',
    ...options,
  );
  return { folder, run, path: join(folder, 'game.hreplay') };
}

test.each([
  ['--mode arcade --ticks 3000'],
  ['--mode classic --ticks 3000'],
  ['--mode rooftops --build climber --ticks 3000'],
  ['--mode endless --player random'],
  ['--player still --ticks 0'],
  ['porch.lay'],
])('%s verifies to the same score and hash', (options) => {
  const { folder, run } = recorded(...options.split(' '));
  const [{ ticks, score, hash }] = jsonLines(run);
  const verified = hallowmaze(folder, 'verify', 'game.hreplay', '--json');
  expect(jsonLines(verified)).toMatchObject([
    { ok: true, exact: true, seed: 4, ticks, score, hash },
  ]);
  expect(verified.status).toBe(0);
});

test('ten minutes of Harvest take under 1 MB, and verify', LONG, () => {
  const { folder, run, path } = recorded('--mode', 'harvest', '--ticks', '36000');
  const [{ ticks, hash }] = jsonLines(run);
  expect(ticks).toBe(36_000);
  expect(readFileSync(path).length).toBeLessThan(1_000_000);
  expect(jsonLines(hallowmaze(folder, 'verify', 'game.hreplay', '--json'))).toMatchObject([
    { ok: true, hash },
  ]);
});

test.each([
  ['truncated', (text) => text.slice(0, -99)],
  ['altered', (text) => text.replace('"score":', '"score":1')],
  ['over 10 hours', (text) => text.replace(/"ticks":\d+/, '"ticks":9000000000')],
  ['not a Hallowmaze replay', () => SAMPLES['porch.hmaze']],
])('a refusal says that it is %s', (cause, spoil) => {
  const { folder, path } = recorded('--ticks', '600');
  writeFileSync(path, spoil(readFileSync(path, 'utf8')));
  const run = hallowmaze(folder, 'verify', 'game.hreplay', '--json');
  expect(run.stderr).toMatch(new RegExp(`^game.hreplay: .*${cause}.*\n$`));
  expect([run.status, jsonLines(run)[0].ok]).toEqual([1, false]);
});

test('a replay that can be read but not vouched for still gets its line', () => {
  const { folder, run } = recorded('--mode', 'daily', '--ticks', '600');
  const [{ ticks, score, hash }] = jsonLines(run);
  const verified = hallowmaze(folder, 'verify', 'game.hreplay', '--json');
  expect(jsonLines(verified)).toMatchObject([
    { ok: false, exact: true, seed: 4, ticks, score, hash },
  ]);
  expect([verified.status, verified.stderr]).toEqual([1, expect.stringContaining('set up')]);
});

test('one file cannot hold two games, nor replace the maze', () => {
  expect(recorded('--games', '2').run.status).toBe(2);
  expect(recorded('porch.lay', '--record', 'porch.lay').run.status).toBe(2);
});
