import { expect, test } from 'vitest';
import {
  bytesOf,
  drawingOf,
  objectAt,
  objectLayer,
  tiledFile,
  tileLayer,
  told,
} from '../../../tests/support/maze-files';
import { readMazeFile } from '../maze-file';
import { importTiled } from './import';
import { meaningOfName } from './vocabulary';

const MEANINGS = { 'tile:1': '#', 'tile:2': '.', 'tile:3': 'P', 'object:ghost': 'G' };

function imported(drawing, { objects = [], meanings = {}, completes = false } = {}) {
  const file = tiledFile([tileLayer(drawing), objectLayer(objects)]);
  const { tiled } = readMazeFile('a.tmj', bytesOf(file));
  return importTiled(tiled, { ...MEANINGS, ...meanings }, completes);
}

test('blank margins go, and what is told of moves with the maze', () => {
  const { maze, notes, unplaced } = imported('......\n......\n.1111.\n..32..\n.1111.\n......', {
    objects: [objectAt(1, 2, { name: 'ghost' })],
  });
  expect(drawingOf(maze)).toEqual(['####', ' P. ', '####']);
  expect(told([...notes, ...unplaced])).toEqual([
    'Blank margins were trimmed, leaving 4×3 tiles from the map’s column 1, row 2',
    'An object “ghost” is on a tile that is already taken (column 0, row 0)',
  ]);
});

test('a map of corridors alone keeps one row of wall', () => {
  const { maze } = imported('......\n......\n..32..\n......', { meanings: { empty: '#' } });
  expect(drawingOf(maze)).toEqual(['####', '#P.#', '####']);
});

test('a blank row stays if it is the only way round', () => {
  expect(imported('.....\n13121\n11111').maze.height).toBe(3);
});

test('bare floor that is sealed off becomes wall, but not floor with something on it', () => {
  expect(drawingOf(imported('13.1.1.21').maze)).toEqual(['#P ### .#']);
});

test('completing walls in no maze that is bigger than the part with the sweets', () => {
  const { maze } = imported('111111111111\n1221.......1\n111111111111', { completes: true });
  expect(drawingOf(maze)[1]).toBe('#.P#       #');
});

test('a map with no hero is completed before its pockets are filled', () => {
  const { maze, changes } = imported('1111111\n12221.1\n1111111', { completes: true });
  expect(drawingOf(maze)[1]).toBe('#..P###');
  expect(told(changes)).toEqual(['Added a hero start (column 3, row 1)']);
});

test.each([
  ...['superdot', 'SUPERPILLS', 'super_pellet', 'SuperFruit', 'super', 'large dot'].map((name) => [
    name,
    'o',
  ]),
  ['super ghost', 'G'],
  ['superb', undefined],
])('“%s” means “%s”', (name, meaning) => {
  expect(meaningOfName(name)).toBe(meaning);
});
