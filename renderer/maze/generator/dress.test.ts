import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { checkMaze } from '../check';
import { tilesOfKind } from '../maze';
import { dressMaze } from './dress';
import { generateMaze } from './generate';
import { PLACE_RULES } from './places';

const RULES = Object.keys(PLACE_RULES);
const SEEDS = [...Array(40).keys()];
const count = (maze, kind) => tilesOfKind(maze, kind).length;
const sizeFor = (seed) => ({ width: 19 + ((seed * 7) % 24), height: 13 + ((seed * 5) % 14) });
const dressed = (seed, outfit, size = {}) =>
  dressMaze(generateMaze({ seed, ...size }), { seed, wisps: 24, rules: [], ...outfit });

test('a maze of any size stays playable with every rule in it, and has a way to end', () => {
  for (const seed of SEEDS) {
    const size = sizeFor(seed);
    const hasKing = seed % 3 === 0;
    const maze = dressed(seed, { rules: RULES, hasKing }, size);
    expect(checkMaze(maze), `seed ${seed}`).toEqual([]);
    expect([count(maze, 'K') > 0, count(maze, 'E') > 0]).toEqual([hasKing, !hasKing]);
    expect(count(maze, 'o')).toBe(count(generateMaze({ seed, ...size }), 'o'));
  }
});

test.each([
  ['graves', /\+/],
  ['corn', /Y/],
  ['doors', /X/],
  ['passages', /1.*2|2.*1/],
  ['currents', /[<>^v]/],
])('%s come only when asked for, and then always in a maze of the usual size', (rule, marks) => {
  expect(dressed(1, {}).tiles).not.toMatch(marks);
  for (const seed of SEEDS) expect(dressed(seed, { rules: [rule] }).tiles).toMatch(marks);
});

test('it has the wisps asked for', () => {
  for (const seed of [1, 4, 7]) expect(count(dressed(seed, {}), 'w')).toBe(24);
});

test('a seed is dressed as it always was, since authors share seeds', () => {
  const hash = createHash('sha256');
  for (const seed of SEEDS)
    hash.update(dressed(seed, { rules: RULES, hasKing: seed % 3 === 0 }, sizeFor(seed)).tiles);
  expect(hash.digest('hex')).toMatch(/^5183039932a65a52/);
});
