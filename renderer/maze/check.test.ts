import { expect, test } from 'vitest';
import { mazeOf } from '../../tests/support/games';
import { told } from '../../tests/support/maze-files';
import { checkMaze } from './check';

const problemsIn = (drawing, heights?) => told(checkMaze(mazeOf(drawing, heights)));

test.each([
  ['no ghosts', '#P.#'],
  ['a walled-in ghost', '#P.#G#'],
  ['a sweet through a tunnel', 'P#.'],
  ['four hero starts', '#PPPP.#'],
])('a maze with %s is valid', (_, drawing) => {
  expect(problemsIn(drawing)).toEqual([]);
});

test('a maze needs a hero start and a sweet', () => {
  expect(problemsIn('#oG#')).toEqual(['The maze has no hero start', 'The maze has no sweet']);
});

test.each(['#', '-', '_'])('what lies beyond “%s” is out of reach, and marked', (barrier) => {
  expect(problemsIn(`#P.${barrier}.o#`)).toEqual([
    'The hero cannot reach this sweet (column 4, row 0)',
    'The hero cannot reach this pumpkin (column 5, row 0)',
  ]);
});

test('a change of height needs a ladder', () => {
  expect(problemsIn('#P .#', '00020')).toHaveLength(1);
  expect(problemsIn('#PH.#', '00020')).toEqual([]);
});

test('a lone player must reach everything from the first start', () => {
  expect(problemsIn('#P.#P.#')).toEqual(['The hero cannot reach this sweet (column 5, row 0)']);
});

test('the first hero or ghost too many is marked', () => {
  expect(problemsIn('#PPPPP.#')).toEqual([
    'The maze has 5 hero starts; the limit is 4 (column 5, row 0)',
  ]);
  const crowd = (last) => [`P.${'G'.repeat(500)}`, `${last}.${'G'.repeat(500)}`].join('\n');
  expect(problemsIn(crowd('.'))).toEqual([]);
  expect(problemsIn(crowd('G'))).toEqual([
    'The maze has 1001 ghosts; the limit is 1000 (column 501, row 1)',
  ]);
});
