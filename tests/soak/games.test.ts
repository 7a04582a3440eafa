// @module-tag long
import { expect, test } from 'vitest';
import { bundled } from '../bench/bundled';

test('a slice of the soak covers every mode and breaks no invariant', async () => {
  const { soak } = await bundled('tests/soak/games.ts');
  const { played, choices } = soak(120_000, 1);
  expect(Math.min(choices, ...Object.values(played))).toBeGreaterThan(0);
});
