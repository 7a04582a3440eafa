import { expect, test } from 'vitest';
import { crashLoopDetector } from './crash-loop';

function verdictsAt(...seconds: number[]): boolean[] {
  const isLooping = crashLoopDetector();
  return seconds.map((second) => isLooping(second * 1000));
}

test('a third crash within a minute is a loop', () => {
  expect(verdictsAt(0, 20, 40)).toEqual([false, false, true]);
});

test('crashes spread over an evening are not', () => {
  expect(verdictsAt(0, 20, 600, 620, 4000)).not.toContain(true);
});
