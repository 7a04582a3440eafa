import { expect, test } from 'vitest';
import { estimate, meanOf, shareOf } from './estimate';

const TOSSES = Array.from({ length: 400 }, (_, i) => i % 2);

test('the error of a mean is the spread over the root of the count', () => {
  const { value, error } = estimate((draw) => meanOf(draw(TOSSES), Number));
  expect(value).toBe(0.5);
  expect(error).toBeCloseTo(0.5 / Math.sqrt(400), 2);
  expect(shareOf(TOSSES, Boolean).error).toBeCloseTo(2.5, 1);
});

test('what games of one seed have in common is no noise in their difference', () => {
  const better = TOSSES.map((it) => it + 3);
  const gain = estimate((draw) => meanOf(draw(better), Number) - meanOf(draw(TOSSES), Number));
  expect(gain.value).toBe(3);
  expect(gain.error).toBeCloseTo(0);
});

test('nine wins of nine are no certainty', () => {
  expect(shareOf(Array(9).fill(true), Boolean).error).toBeGreaterThan(5);
});
