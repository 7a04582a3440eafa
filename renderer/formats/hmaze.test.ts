import { expect, test } from 'vitest';
import { mazeFile } from '../../tests/support/games';
import { refusal } from '../../tests/support/maze-files';
import { parseHmaze } from './hmaze';

const ROWS = ['#####', '#P.G#', '#####'];

test('a file gives its tiles, heights and details', () => {
  const file = mazeFile(['P_', 'H.'], { author: 'Ann', theme: 'marsh', heights: ['01', '23'] });
  expect(parseHmaze(file)).toEqual({
    name: 'Test',
    author: 'Ann',
    theme: 'marsh',
    width: 2,
    height: 2,
    tiles: 'P_H.',
    heights: '0123',
  });
});

test.each([
  ['stray spaces after a row', mazeFile(['##### ', '#P.G#', '#####'])],
  ['an empty row', mazeFile([...ROWS, ''])],
  ['tiles in the other case', mazeFile(['#####', '#p.g#', '#####'])],
  ['keys in the other case', mazeFile(ROWS).replace('"tiles"', '"Tiles"')],
  ['nulls for what is optional', mazeFile(ROWS, { author: null, theme: null, heights: null })],
  ['a field from a later release', mazeFile(ROWS, { weather: 'fog' })],
])('a file with %s is the same maze', (_, file) => {
  expect(parseHmaze(file)).toEqual(parseHmaze(mazeFile(ROWS)));
});

test.each([
  [' \n', 'The file is empty'],
  ['[]', 'should start with “{”'],
  ['{"format":', 'not valid JSON'],
  ['{}', 'not a maze file'],
  [mazeFile(ROWS, { version: 4 }), 'needs a newer Hallowmaze'],
  [mazeFile(ROWS, { name: 7 }), 'The field “name”'],
  [mazeFile([1, 2]), 'The field “tiles”'],
  [mazeFile([]), 'no rows'],
  [mazeFile(['#'.repeat(513)]), 'is 513×1 tiles; the limit is 512×512'],
  [mazeFile(Array(513).fill('#')), 'is 1×513 tiles'],
  [mazeFile(['###', '##', '###']), '2 tiles long, but others are 3 (column 2, row 1)'],
  [mazeFile(['##', '#z']), '“z” is not a kind of tile (column 1, row 1)'],
  [mazeFile(['#\u001B']), '“\uFFFD” is not a kind of tile'],
  [mazeFile(ROWS, { heights: ['00000'] }), '3 rows of 5 digits'],
  [mazeFile(['P.'], { heights: ['04'] }), 'not “4” (column 1, row 0)'],
])('bad file %# is refused with its cause', (file, cause) => {
  expect(refusal(() => parseHmaze(file))).toContain(cause);
});

test('no-break spaces, as in rows copied from a web page, are floor', () => {
  const text = '{"format":"hallowmaze/maze","version":1,"name":"","tiles":["#P\u00A0.#"]}';
  expect(parseHmaze(text).tiles).toBe('#P .#');
});
