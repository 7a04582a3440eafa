import { expect, test } from 'vitest';
import { mazeOf } from '../../tests/support/games';
import { readMazeFile, writeMazeFile } from '../formats/maze-file';
import { fromShareCode, toShareCode } from '../formats/share-code';
import { LIMITS } from './maze';
import { cutTo, shortened, withoutLastCharacter } from './names';

const FULL = 'x'.repeat(LIMITS.nameLength);

test.each([['🎃'], ['e\u0301'], ['👩‍👩‍👧'], ['👍🏽'], ['🇫🇷']])(
  '%s is kept whole or left out whole',
  (character) => {
    for (let room = 0; room <= character.length; room++) {
      const start = FULL.slice(room);
      const kept = room === character.length ? start + character : start;
      expect(shortened(`${start}${character}and more`)).toBe(kept);
    }
    expect(cutTo(character, character.length - 1)).toBe('');
    expect([`Zoé${character}`, character, ''].map(withoutLastCharacter)).toEqual(['Zoé', '', '']);
  },
);

test('one character of a million accents does not get in', () => {
  expect(shortened(`Porch e${'\u0301'.repeat(1e6)}`)).toBe('Porch ');
});

const through = (format) => (maze) =>
  readMazeFile(`a.${format}`, writeMazeFile(maze, format).bytes).maze;

test.each([
  ['a maze file', through('hmaze')],
  ['a Tiled map', through('tmj')],
  ['a share code', (maze) => fromShareCode(toShareCode(maze))],
])('%s with huge names opens, with shorter ones', (_, readBack) => {
  const huge = 'x'.repeat(2e6);
  const maze = { ...mazeOf('#P.#'), name: huge, author: huge, theme: huge };
  expect(readBack(maze)).toEqual({ ...maze, name: FULL, author: FULL, theme: FULL });
});
