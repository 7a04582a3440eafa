import { expect, test } from 'vitest';
import { checkMaze } from '../check';
import { KINDS } from '../maze';
import { generateMaze } from './generate';
import { FEATURES, LONGEST_DRESSED_SIDE, mazeFrom } from './recipe';

const USUAL = { seed: 7, width: 33, height: 21 };

test('with no features it is the plain maze', () => {
  expect(mazeFrom({ ...USUAL, features: [] })).toEqual(generateMaze({ seed: 7 }));
});

test('between them the features make every one of Arcade’s tiles but the third passage', () => {
  const tiles = FEATURES.flatMap((feature) =>
    [1, 2, 3, 4, 5, 6].map((seed) => mazeFrom({ ...USUAL, seed, features: [feature] }).tiles),
  ).join('');
  const missing = KINDS.filter(({ since, mark }) => since > 1 && !tiles.includes(mark));
  expect(missing.map(({ mark }) => mark)).toEqual(['3']);
});

test.each([
  [19, 13],
  [20, 14],
  [40, 27],
  [LONGEST_DRESSED_SIDE, LONGEST_DRESSED_SIDE],
])('at %i×%i it is valid, with all the features or with each', (width, height) => {
  const sets = [FEATURES, ...(width < 64 ? FEATURES.map((feature) => [feature]) : [])];
  for (const [seed, features] of sets.entries())
    expect(checkMaze(mazeFrom({ seed, width, height, features })), features.join()).toEqual([]);
});
