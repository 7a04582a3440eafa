import { expect, test } from 'vitest';
import { mazeOf } from '../../../tests/support/games';
import { boardOf } from '../board';
import { checkMaze } from '../check';
import { gridDistance, KINDS, pointAt } from '../maze';
import { waysRound } from '../ways-round';
import { generateMaze } from './generate';
import { FEATURES, leftOutOf, LONGEST_DRESSED_SIDE, mazeFrom } from './recipe';

const USUAL = { seed: 7, width: 33, height: 21 };

test('with no features it is the plain maze', () => {
  expect(mazeFrom({ ...USUAL, features: [] })).toEqual(generateMaze({ seed: 7 }));
});

test('between them the features make every one of the places’ tiles but the third passage', () => {
  const tiles = FEATURES.flatMap((feature) =>
    [1, 2, 3, 4, 5, 6].map((seed) => mazeFrom({ ...USUAL, seed, features: [feature] }).tiles),
  ).join('');
  const missing = KINDS.filter(({ since, mark }) => since === 2 && !tiles.includes(mark));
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

test.each([
  [19, 13],
  [20, 14],
  [23, 15],
  [33, 13],
])('at %i×%i it has all that was asked for, and can be played', (width, height) => {
  const sets = [['passages'], ['currents'], FEATURES.filter((it) => it !== 'king'), FEATURES];
  for (let seed = 0; seed < 40; seed++) {
    for (const features of sets) {
      const maze = mazeFrom({ seed, width, height, features });
      const label = `seed ${seed} with ${features}`;
      expect([...leftOutOf(maze, features), ...checkMaze(maze)], label).toEqual([]);
      if (features.includes('wisps'))
        expect(maze.tiles.match(/w/g).length, label).toBeGreaterThanOrEqual(20);
    }
  }
});

test.each([
  [19, 13],
  [24, 16],
  [19, 30],
  [33, 21],
])('at %i×%i wisps come with small blocks, and line one by the hero', (width, height) => {
  for (let seed = 0; seed < 15; seed++) {
    const maze = mazeFrom({ seed, width, height, features: ['wisps', 'currents'] });
    const ways = waysRound(boardOf(maze));
    const hero = pointAt(maze, maze.tiles.indexOf('P'));
    const isFirst = (way) =>
      way.length <= 16 &&
      way.every((tile) => 'wPo'.includes(maze.tiles[tile])) &&
      way.some((tile) => gridDistance(hero, pointAt(maze, tile)) <= 4);
    expect(ways, `seed ${seed}`).not.toContain(undefined);
    expect(ways.some(isFirst), `seed ${seed}`).toBe(true);
    expect(ways.filter((way) => way.length <= 18).length, `seed ${seed}`).toBeGreaterThan(2);
  }
});

test('what is left out is whatever was asked for and has no tile', () => {
  const asked = ['currents', 'dark', 'passages', 'wisps', 'graves'];
  expect(leftOutOf(mazeOf('#P.w^.#'), asked)).toEqual(['graves', 'passages']);
});
