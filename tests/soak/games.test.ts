// @module-tag long
import { expect, test } from 'vitest';
import { bundled } from '../bench/bundled';

test('a slice of the soak covers every mode and breaks no invariant', async () => {
  const { soak } = await bundled('tests/soak/games.ts');
  expect(Math.min(...Object.values(soak(120_000, 1)))).toBeGreaterThan(0);
});
