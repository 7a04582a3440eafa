import fc from 'fast-check';
import { zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { mazeOf } from '../../tests/support/games';
import {
  anyDraft,
  bytesOf,
  objectAt,
  objectLayer,
  refusal,
  tiledFile,
  tileLayer,
} from '../../tests/support/maze-files';
import { checkMaze } from '../maze/check';
import { readMazeFile, writeMazeFile } from './maze-file';
import { MAX_FILE_BYTES } from './text-file';
import { guessMeanings } from './tiled/guess';
import { mazeFromTiled } from './tiled/place';

const MAZE = mazeOf('#P.H._ G#', '000011110');
const fileOf = (format) => writeMazeFile(MAZE, format).bytes;

test.each(['hmaze', 'tmj'])(
  'every draft comes back from .%s unchanged, with no questions',
  (format) => {
    fc.assert(
      fc.property(anyDraft, (maze) => {
        const { bytes, dropped } = writeMazeFile(maze, format);
        expect(dropped).toEqual([]);
        expect(readMazeFile(`other.${format}`, bytes)).toStrictEqual({ maze });
      }),
    );
  },
);

test.each([
  ['A.HMAZE', 'hmaze'],
  ['a.b.json', 'hmaze'],
  ['a.Json', 'tmj'],
  ['stdin', 'hmaze'],
  ['a.hmaze.txt', 'hmaze'],
  ['a.txt', 'tmx'],
])('%s may hold the format %s', (fileName, format) => {
  expect(readMazeFile(fileName, fileOf(format))).toEqual({ maze: MAZE });
});

test.each(['hmaze', 'lay', 'txt', 'tmx', 'tmj'])(
  '.%s is the same however it is saved',
  (format) => {
    const read = (text) => readMazeFile(`a.${format}`, bytesOf(text));
    const text = new TextDecoder().decode(fileOf(format));
    for (const saved of [
      `\uFEFF${text}`,
      `\n${text}\n \n`,
      text.trimEnd(),
      ...['\r\n', '\r', ' \n'].map((end) => text.replaceAll('\n', end)),
    ]) {
      expect(read(saved)).toEqual(read(text));
    }
  },
);

test('a layout is named after its file, and may begin with a byte-order mark', () => {
  const { maze } = readMazeFile('tiny.v2.LAY', bytesOf('\uFEFF%P.%'));
  expect(maze).toMatchObject({ name: 'tiny.v2', tiles: '#P.#' });
});

test.each([
  ['a.svg', bytesOf('<svg/>'), 'those end in .hmaze, .lay, .txt, .tmx, .tmj, .json'],
  ['a.tmx', bytesOf('<map/>'), 'The field “width”'],
  ['a.json', bytesOf('{"name":"a package"}'), 'not a maze file'],
  ['a.lay', Uint8Array.of(0xff, 0xfe, 0x25, 0), 'save it again as UTF-8'],
  ['b.lay', new Uint8Array(MAX_FILE_BYTES + 1), 'over the limit of 8 MB'],
])('%s is refused with its cause', (fileName, bytes, cause) => {
  expect(refusal(() => readMazeFile(fileName, bytes))).toContain(cause);
});

const FOREIGN_MAP = tiledFile(
  [
    tileLayer('1111\n1..1'),
    {
      ...tileLayer('....\n....'),
      compression: 'zlib',
      data: Buffer.from(zlibSync(new Uint8Array(32))).toString('base64'),
    },
    { chunks: [{ x: 0, y: 0, width: 1, height: 1, data: [2] }] },
    { offsetx: 0, layers: [objectLayer([objectAt(1, 1, { name: 'wall', gid: 2, rotation: 0 })])] },
  ],
  {
    properties: [{ name: 'author', value: 'Ann' }],
    tilesets: [{ firstgid: 1, tiles: [{ id: 0, properties: {} }], tileproperties: { 1: {} } }],
  },
);

/** Throws anything but a `FileError`. */
function expectMazeOrCause(fileName, bytes) {
  const outcome = refusal(() => {
    const { maze, tiled } = readMazeFile(fileName, bytes);
    const made = maze ?? mazeFromTiled(tiled, guessMeanings(tiled)).maze;
    expect(made.tiles).toHaveLength(made.width * made.height);
    expect(made.heights).toHaveLength(made.tiles.length);
    checkMaze(made);
  });
  expect(outcome).not.toMatch(/problem\.|\{\{/);
}

const SAMPLES = [
  ...['hmaze', 'lay', 'txt', 'tmj'].map((format) => [`own.${format}`, fileOf(format)]),
  ['foreign.tmj', bytesOf(FOREIGN_MAP)],
];

test.each(SAMPLES)('%s, cut short or mutated, gives a maze or a cause', (fileName, bytes) => {
  bytes.forEach((_, end) => expectMazeOrCause(fileName, bytes.subarray(0, end)));
  const anyByte = fc.oneof(fc.nat(255), fc.constantFrom(...bytesOf('0159-e.,"[]{}\n %')));
  const anyEdits = fc.array(fc.tuple(fc.nat(bytes.length - 1), anyByte), { maxLength: 3 });
  fc.assert(
    fc.property(anyEdits, (edits) => {
      expectMazeOrCause(
        fileName,
        edits.reduce((file, edit) => file.with(...edit), bytes),
      );
    }),
    { numRuns: 500 },
  );
});

test.each(SAMPLES.filter(([name]) => !/\.(lay|txt)$/.test(name)))(
  '%s, with any field changed to any kind of value, gives a maze or a cause',
  (fileName, bytes) => {
    const document = JSON.parse(new TextDecoder().decode(bytes));
    const odd = [undefined, null, true, 0, -1, 0.5, 1e9, 1e-320, 1e308, '', 'x', [], [null], {}];
    const spoil = (holder) => {
      for (const [key, value] of Object.entries(holder)) {
        for (holder[key] of odd) expectMazeOrCause(fileName, bytesOf(JSON.stringify(document)));
        holder[key] = value;
        if (typeof value === 'object') spoil(value);
      }
    };
    spoil(document);
  },
);
