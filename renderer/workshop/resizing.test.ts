import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyMaze } from '../../tests/support/arbitraries';
import { mazeOf } from '../../tests/support/games';
import { checkMaze } from '../maze/check';
import { generateMaze } from '../maze/generator/generate';
import { EditorModel } from './editor-model';
import { painted } from './edits';
import { resized } from './resizing';

test('after any sizes, the first one gives the maze back whole', () => {
  const side = fc.integer({ min: 1, max: 20 });
  fc.assert(
    fc.property(anyMaze, fc.array(fc.record({ width: side, height: side })), (maze, sizes) => {
      const model = new EditorModel(maze);
      for (const size of [...sizes, maze]) model.resize(size);
      expect(model.maze.value).toEqual(maze);
    }),
  );
});

test('what was cut off comes back round what has been painted since', () => {
  const model = new EditorModel(mazeOf('#oP..G#'));
  model.resize({ width: 3, height: 1 });
  expect(model.hasOffcuts.value).toBe(true);
  model.change({ ...painted(model.maze.value, [1], 'w'), name: 'Later' });
  model.resize({ width: 7, height: 1 });
  expect(model.maze.value).toMatchObject({ tiles: '#oPw.G#', name: 'Later' });
  expect(model.hasOffcuts.value).toBe(false);
});

test('growing draws out the tunnels, and opens nothing else', () => {
  const grown = resized(mazeOf('#.###\nP.#..\n#.##.'), { width: 7, height: 5 });
  expect(grown.tiles.match(/.{7}/g)).toEqual([
    '## ####',
    '##.####',
    ' P.#.. ',
    '##.##.#',
    '## ####',
  ]);
  expect(checkMaze(grown)).toEqual([]);
});

test('a tunnel that climbs a ladder across the edge still leads through', () => {
  const maze = mazeOf('HP#.', '0002');
  for (const width of [5, 6]) expect(checkMaze(resized(maze, { width, height: 1 }))).toEqual([]);
});

test('a generated maze is as symmetric after growing a tile at a time', () => {
  const model = new EditorModel(generateMaze({ seed: 3 }));
  for (const width of [34, 35]) model.resize({ width, height: 21 });
  const rows = model.maze.value.tiles.replace(/[^#]/g, ' ').match(/.{35}/g);
  expect(rows.map((row) => [...row].reverse().join(''))).toEqual(rows);
});

test.each([
  [[6, 7], '##oP.##', '#oP.#'],
  [[4, 3], 'oP.', '#oP.#'],
  [[7, 8], '##oP.G##', '#oP.G#'],
  [[5, 4], 'oP.G', '#oP.G#'],
])(
  'widths of %j end centred as %s, with an edit or a new session between',
  (widths, tiles, row) => {
    const model = new EditorModel(mazeOf(row));
    let reopened = mazeOf(row);
    for (const width of widths) {
      model.resize({ width, height: 1 });
      model.change(
        painted(model.maze.value, [model.maze.value.tiles.indexOf('P')], 1 + (width % 2)),
      );
      reopened = resized(reopened, { width, height: 1 });
    }
    expect([model.maze.value.tiles, reopened.tiles]).toEqual([tiles, tiles]);
  },
);
