import { expect, test } from 'vitest';
import { mazeOf } from '../../tests/support/games';
import { told } from '../../tests/support/maze-files';
import { BUILDS } from '../rules/builds';
import { checkMaze, checkOnFoot } from './check';
import { CLIMBER, LEAPER, WALKER } from './moves';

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

test.each([
  ['leaps', 'onto a current', '#.P_> #', undefined, 4],
  ['leaps', 'into a passage with no way off its end', '#.P__1#1#', undefined, 7],
  ['climbs', 'onto a current', '#.P> #', '000330', 3],
])('a hero who %s %s is trapped, though a walker is not', (verb, _, drawing, heights, column) => {
  expect(problemsIn(drawing, heights)).toEqual([
    `A hero who ${verb} can get here, but never back to the start (column ${column}, row 0)`,
  ]);
  expect(checkOnFoot(mazeOf(drawing, heights))).toEqual([]);
});

test('a leap onto a current is no trap if there is another way back', () => {
  expect(problemsIn('#######\n#.P_> #\n##   .#\n#######')).toEqual([]);
});

test('every build moves in one of the ways that are checked', () => {
  for (const { abilities } of Object.values(BUILDS)) {
    expect([WALKER, LEAPER, CLIMBER]).toContainEqual(abilities);
  }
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
