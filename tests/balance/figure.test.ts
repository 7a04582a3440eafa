import { expect, test } from 'vitest';
import { fails, lineFor, verdictOn } from './figure';

test.each([
  [{ value: 14, error: 0, atLeast: 14 }, 'met', false],
  [{ value: 13, error: 0, atLeast: 14 }, 'missed', true],
  [{ value: 25, error: 0, atMost: 25 }, 'met', false],
  [{ value: 25.1, error: 0, atMost: 25 }, 'missed', true],
  [{ value: 0, error: 0, above: 0 }, 'missed', true],
  [{ value: Math.max(), error: 0, atMost: 25 }, 'missed', true],
  [{ value: 60, error: 2, atLeast: 50, atMost: 70 }, 'met', false],
  [{ value: 67, error: 2, atLeast: 50, atMost: 70 }, 'close', false],
  [{ value: 47, error: 2, atLeast: 50, atMost: 70 }, 'short', false],
  [{ value: 45, error: 2, atLeast: 50, atMost: 70 }, 'missed', true],
  [{ value: 32, error: 1, atMost: 15, knownAt: 30 }, 'known', false],
  [{ value: 33, error: 1, atMost: 15, knownAt: 30 }, 'worse', true],
  [{ value: 14, error: 1, atMost: 15, knownAt: 30 }, 'close', false],
  [{ value: 12, error: 1, atMost: 15, knownAt: 30 }, 'met', false],
  [{ value: 12, error: 1 }, undefined, false],
])('%o is %s, and fails the run: %s', (numbers, verdict, isFailure) => {
  const figure = { label: 'Wins', ...numbers };
  expect([verdictOn(figure), fails(figure)]).toEqual([verdict, isFailure]);
});

test('a figure is printed beside its noise and its goal, and a miss is marked', () => {
  const line = (numbers) => lineFor({ label: 'Wins', ...numbers });
  expect(line({ value: 0, error: 0, atMost: 0 })).toMatch(/Wins +0 +at most 0: met$/);
  expect(line({ value: 2, error: 0.25, atLeast: 3 })).toMatch(/2 ± 0.5 +at least 3: MISSED$/);
  expect(line({ value: 2, error: 0, atLeast: 3, knownAt: 2 })).toMatch(/MISSED, as known$/);
});
