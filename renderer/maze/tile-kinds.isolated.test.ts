/** A tile is one entry: these tests add one to the table, and touch nothing else. */
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { mazeFile, mazeOf } from '../../tests/support/games';
import {
  anyDraft,
  bytesOf,
  drawingOf,
  objectAt,
  objectLayer,
  refusal,
  tiledFile,
  tileLayer,
} from '../../tests/support/maze-files';
import { mapOption } from '../../cli/mapping';
import { hmazeOf, parseHmaze } from '../formats/hmaze';
import { readMazeFile, writeMazeFile } from '../formats/maze-file';
import { fromShareCode, toShareCode } from '../formats/share-code';
import { guessMeanings } from '../formats/tiled/guess';
import { mazeFromTiled } from '../formats/tiled/place';
import { paintName, PAINTS } from '../ui/workshop/paints';
import { EditorModel } from '../workshop/editor-model';
import { isTileKind, KINDS, kindOf } from './maze';

vi.mock('./tile-kinds', async (original) =>
  (await import('../../tests/support/trial-tiles')).withTrialTiles(await original()),
);

const through = (format, maze) => readMazeFile(`a.${format}`, writeMazeFile(maze, format).bytes);
const tiledOf = (maze) => JSON.parse(new TextDecoder().decode(writeMazeFile(maze, 'tmj').bytes));
const guessed = (text) => {
  const { tiled } = readMazeFile('a.tmj', bytesOf(text));
  return mazeFromTiled(tiled, guessMeanings(tiled)).maze;
};

test('no two kinds share a mark or a word, and each fits in every format', () => {
  expect(new Set(KINDS.map(({ mark }) => mark.toLowerCase())).size).toBe(KINDS.length);
  expect(new Set(KINDS.map(({ word }) => word)).size).toBe(KINDS.length);
  const layMarks = KINDS.flatMap(({ lay }) => [...(lay.marks ?? '')]);
  for (const { mark, word, since, lay } of KINDS) {
    expect(mark).toMatch(/^[ -~]$/);
    expect(word).toMatch(/^[a-z\d-]+$/);
    // A share code has one digit for its version.
    expect(String(since)).toMatch(/^[1-9]$/);
    if (!lay.marks) expect(layMarks).toContain(lay.standIn);
  }
});

test('only a mark in the table is a kind of tile', () => {
  expect(['#', '>', '', '##', '?', 'é'].filter(isTileKind)).toEqual(['#', '>']);
});

describe.each(KINDS)('$word', ({ name, mark, word, since, lay }) => {
  const maze = mazeOf(`#P${mark}${mark}.#`);

  test('comes back from .hmaze, Tiled and a share code', () => {
    expect(maze.tiles).toBe(`#P${mark}${mark}.#`);
    expect(through('hmaze', maze)).toEqual({ maze });
    expect(through('tmj', maze)).toEqual({ maze });
    expect(fromShareCode(toShareCode(maze))).toEqual(maze);
  });

  test('is written in the first version that has it', () => {
    expect(hmazeOf(maze).version).toBe(since);
    expect(toShareCode(maze).slice(0, 4)).toBe(`HMZ${since}`);
  });

  test('comes back from a layout, or is said to be dropped', () => {
    const { dropped } = writeMazeFile({ ...maze, name: '' }, 'lay');
    const back = through('lay', maze).maze;
    expect(dropped).toEqual(lay.marks ? [] : [{ key: lay.dropped, values: { count: 2 } }]);
    if (lay.marks) expect(back.tiles).toBe(maze.tiles);
    else expect(kindOf(back.tiles[2]).lay.marks).toContain(lay.standIn);
  });

  test('is still itself in an export that has been added to in Tiled', () => {
    const map = tiledOf(maze);
    map.layers.push(objectLayer([objectAt(0, 0, { name: 'camera' })]));
    expect(guessed(JSON.stringify(map)).tiles).toBe(maze.tiles);
  });

  test('has a word on the command line', () => {
    expect(mapOption().parseArg(`7=${word}`)).toEqual([{ selector: '7', meaning: mark }]);
  });

  test('is in the palette, and can be painted', () => {
    expect(PAINTS).toContain(mark);
    expect(paintName((key) => key, mark)).toBe(`tile.${name}`);
    const model = new EditorModel(mazeOf('###'));
    model.paint.value = mark;
    model.beginStroke();
    expect(model.shown.value.tiles).toBe(`#${mark}#`);
  });
});

test('any mixture of kinds comes back', () => {
  fc.assert(
    fc.property(anyDraft, (maze) => {
      expect(through('hmaze', maze)).toStrictEqual({ maze });
      expect(through('tmj', maze)).toStrictEqual({ maze });
      expect(fromShareCode(toShareCode(maze))).toEqual(maze);
    }),
  );
});

test('a version after the newest tile’s is refused as newer', () => {
  const maze = mazeOf('#P9.9#');
  const map = JSON.stringify(tiledOf(maze)).replace('"value":"4"', '"value":"5"');
  for (const read of [
    () => parseHmaze(mazeFile(['#P?.#'], { version: 5 })),
    () => fromShareCode(toShareCode(maze).replace('HMZ4', 'HMZ5')),
    () => readMazeFile('a.tmj', bytesOf(map)),
  ]) {
    expect(refusal(read)).toContain('needs a newer Hallowmaze');
  }
});

test('an entry’s words are understood in other people’s maps', () => {
  const objects = [objectAt(0, 0, { name: 'Blue portal', x: 16, y: 0, width: 16, height: 16 })];
  expect(guessed(tiledFile([tileLayer('1..1'), objectLayer(objects)])).tiles[1]).toBe('9');
});

test.each(KINDS.filter(({ since }) => since === 3))(
  '“$word” is nothing in other people’s maps',
  ({ word }) => {
    const objects = [objectAt(0, 0, { name: word, x: 16, y: 0, width: 16, height: 16 })];
    const [plain, withObject] = [[], [objectLayer(objects)]].map((more) =>
      guessed(tiledFile([tileLayer('1..1'), ...more])),
    );
    expect(withObject.tiles).toBe(plain.tiles);
  },
);

test('a mirror turns a stream round', () => {
  const model = new EditorModel(mazeOf('###\n###\n###'));
  model.mirror.value = 'both';
  for (const [paint, at] of [
    ['>', { x: 0, y: 0 }],
    ['v', { x: 1, y: 0 }],
    ['<', { x: 1, y: 1 }],
  ]) {
    model.paint.value = paint;
    model.moveTo(at);
    model.beginStroke();
    model.endStroke();
  }
  expect(drawingOf(model.maze.value)).toEqual(['>v<', '#<#', '>^<']);
});
