// @module-tag long
import { expect, test } from 'vitest';
import { bundled } from '../bench/bundled';

test('a slice of the forged replays and saves are each refused or played', async () => {
  const { fuzz } = await bundled('tests/soak/files.ts');
  const { faults, played, refused } = fuzz(200, 1);
  expect(faults).toEqual([]);
  expect(Math.min(played, refused)).toBeGreaterThan(40);
});

test('a slice of the altered mazes, packs, backups and run codes are each refused or used', async () => {
  const { fuzzShared } = await bundled('tests/soak/shared-files.ts');
  const { faults, counts } = await fuzzShared(200, 1);
  expect(faults).toEqual([]);
  for (const [kind, { used }] of Object.entries(counts)) expect(used, kind).toBeGreaterThan(0);
});
