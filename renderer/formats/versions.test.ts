import { expect, test } from 'vitest';
import { refusal } from '../../tests/support/maze-files';
import { migrate, versionAfter } from './versions';

const MIGRATIONS = ['a', 'b'].map((step) => (data) => ({ steps: data.steps + step }));

test('data goes through each migration after its own version, in order', () => {
  expect(versionAfter(MIGRATIONS)).toBe(3);
  const results = [1, 2, 3].map((version) => migrate({ steps: '' }, version, MIGRATIONS).steps);
  expect(results).toEqual(['ab', 'b', '']);
});

test('newer data is refused', () => {
  expect(refusal(() => migrate({}, 4, MIGRATIONS))).toContain('version 4 and needs a newer');
});
