import { expect, test } from 'vitest';
import { isMet, lineFor } from './figure';

test.each([
  [{ value: 14, atLeast: 14 }, true],
  [{ value: 13, atLeast: 14 }, false],
  [{ value: 25, atMost: 25 }, true],
  [{ value: 25.1, atMost: 25 }, false],
  [{ value: 7, below: 7 }, false],
  [{ value: Math.max(), atMost: 25 }, false],
])('%o is met: %s', (figure, expected) => {
  expect(isMet({ label: 'Wins', ...figure })).toBe(expected);
});

test('a figure is printed beside its goal, and a miss is marked', () => {
  expect(lineFor({ label: 'Wins', value: 0, atMost: 0 })).toMatch(/Wins +0 +at most 0$/);
  expect(lineFor({ label: 'Wins', value: 2, atLeast: 3 })).toMatch(/2 +at least 3 +MISSED$/);
});
