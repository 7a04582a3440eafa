import { expect, test } from 'vitest';
import { findSetback } from './setback';

/** Ten points a second for two minutes, but none in those stretches. */
function runStalled(...stalls) {
  let score = 0;
  const isStalled = (second) => stalls.some(([from, to]) => second >= from && second < to);
  const splits = Array.from({ length: 120 }, (_, second) => (score += isStalled(second) ? 0 : 10));
  return { score, splits };
}

const STEADY = runStalled();
const mishap = (kind, second) => ({ kind, second, lost: 0 });

test('the worst stretch is found, and no more than it', () => {
  const { splits } = runStalled([10, 15], [60, 72]);
  expect(findSetback(splits, [], STEADY)).toEqual({
    from: 60,
    to: 72,
    points: 120,
    caught: 0,
    robbed: 0,
  });
});

test('a run that never lost ground has none, even against one that was given up', () => {
  expect(findSetback(STEADY.splits, [mishap('caught', 5)], STEADY)).toBe(null);
  expect(findSetback(STEADY.splits, [], { score: 25, splits: [10, 20] })).toBe(null);
});

test('only mishaps in the stretch are its causes, and it reaches back to one that led into it', () => {
  const { splits } = runStalled([60, 72]);
  const apart = [mishap('caught', 20), mishap('caught', 71), mishap('robbed', 90)];
  expect(findSetback(splits, apart, STEADY)).toMatchObject({ from: 60, caught: 0, robbed: 0 });
  const near = [mishap('caught', 56), mishap('robbed', 63), mishap('robbed', 66)];
  expect(findSetback(splits, near, STEADY)).toMatchObject({ from: 56, caught: 1, robbed: 2 });
});

test('a mishap that the run had more than made up for is no cause', () => {
  const [own, pacer] = [runStalled([60, 72]), runStalled([52, 60])];
  expect(findSetback(own.splits, [mishap('caught', 52)], pacer)).toMatchObject({
    from: 60,
    caught: 0,
  });
});
