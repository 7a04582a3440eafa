import { gzipSync, zlibSync } from 'fflate';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyDraft, bytesOf, drawingOf, refusal, told } from '../../../tests/support/maze-files';
import { NOT_IN_XML } from '../xml';
import { readMazeFile, writeMazeFile } from '../maze-file';
import { guessMeanings } from './guess';
import { importTiled } from './import';

const GIDS = [1, 1, 1, 1, 1, 1, 3, 0, 2, 1, 1, 1, 1, 1, 1];
const DRAWN = ['#####', '#P .#', '#####'];
const RAW = new Uint8Array(Uint32Array.from(GIDS).buffer);
const TILES = '<tile id="0" type="wall"/><tile id="1" class="dot"/><tile id="2" type="hero"/>';
const CSV = `<data encoding="csv">\n${GIDS.join(',\r\n')}\n</data>`;

const tmx = (data, tileset = `<tileset firstgid="1">${TILES}</tileset>`, rest = '') =>
  `<map width="5" height="3" tilewidth="16" tileheight="16">${tileset}<layer name="a">${data}</layer>${rest}</map>`;
const packed = (bytes, compression) =>
  `<data encoding="base64" compression="${compression}">\n ${Buffer.from(bytes).toString('base64')}\n</data>`;
function opened(text, files = {}) {
  const tilesets = Object.entries(files).map(([name, it]) => ({ name, bytes: bytesOf(it) }));
  const { tiled } = readMazeFile('a.tmx', bytesOf(text), tilesets);
  return importTiled(tiled, guessMeanings(tiled), false);
}

/** A Zstandard frame that asks for a window of 1 GB. */
const frame = (...blocks) => [0x28, 0xb5, 0x2f, 0xfd, 0, 0xa0, ...blocks.flat()];
const head = (size, type, isLast) =>
  [0, 8, 16].map((shift) => ((size * 8 + type * 2 + Number(isLast)) >> shift) & 255);
const STORED = [...head(RAW.length, 0, true), ...RAW];

test.each([
  [
    'tags',
    `<data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`,
  ],
  ['CSV', CSV],
  ['base64', packed(RAW, '')],
  ['gzip', packed(gzipSync(RAW), 'gzip')],
  ['zlib', packed(zlibSync(RAW), 'zlib')],
  ['Zstandard', packed(frame(STORED), 'zstd')],
  [
    'Zstandard in a block for each byte',
    packed(
      frame(...[...RAW].map((byte, i) => [...head(1, 1, i === RAW.length - 1), byte])),
      'zstd',
    ),
  ],
])('a layer of %s is read', (_, data) => {
  expect(drawingOf(opened(tmx(data)).maze)).toEqual(DRAWN);
});

test('objects count, with the offsets of their groups', () => {
  const ghost = '<objectgroup offsety="16"><object name="ghost" x="8" y="8"><point/></object>';
  const { maze } = opened(
    tmx(CSV, undefined, `<group offsetx="32">${ghost}</objectgroup></group>`),
  );
  expect(drawingOf(maze)[1]).toBe('#PG.#');
});

test('every draft comes back from .tmx, or is said to have lost characters', () => {
  fc.assert(
    fc.property(anyDraft, (maze) => {
      const { bytes, dropped } = writeMazeFile(maze, 'tmx');
      const back = readMazeFile('a.tmx', bytes).maze;
      expect(back).toEqual({
        ...maze,
        name: maze.name.replace(NOT_IN_XML, '\uFFFD'),
        author: maze.author?.replace(NOT_IN_XML, '\uFFFD'),
      });
      expect(dropped.length > 0).toBe(back.name !== maze.name || back.author !== maze.author);
    }),
    { numRuns: 50 },
  );
});

const EXTERNAL = tmx(CSV, '<tileset firstgid="1" source="..\\sets/Yard.tsx"/>');
const SWAPPED = [
  { id: 0, type: 'wall' },
  { id: 1, type: 'hero' },
  { id: 2, type: 'dot' },
];

test.each([
  ['XML', `<tileset tilewidth="16">${TILES}</tileset>`, '#P .#'],
  ['JSON', JSON.stringify({ tilewidth: 16, tiles: SWAPPED }), '#. P#'],
])('a tileset in a file of %s names the tiles', (_, tileset, row) => {
  const { maze, notes } = opened(EXTERNAL, { 'yard.tsx': tileset });
  expect([drawingOf(maze)[1], notes]).toEqual([row, []]);
});

test.each([
  [{}, '“Yard.tsx” was not found'],
  [{ 'Yard.tsx': '<tileset' }, '“Yard.tsx” could not be read'],
])('a map opens without its tileset, and says so', (files, note) => {
  const { maze, notes } = opened(EXTERNAL, files);
  expect(drawingOf(maze)[0]).toBe('#####');
  expect(told(notes)[0]).toContain(note);
});

const entity = (value) => `<!DOCTYPE map [<!ENTITY a ${value}>]>${tmx('<data>&a;</data>')}`;
const repeated = (count, size) => Array(count).fill([...head(size, 1, false), 0]);

test.each([
  ['an entity', entity('"lol"'), 'not valid XML'],
  ['an outside entity', entity('SYSTEM "secret.txt"'), 'not valid XML'],
  ['a missing end', `\n\n${tmx(CSV).slice(0, -6)}`, 'not valid XML'],
  ['endless nesting', '<a>'.repeat(200_000), 'nested too deep'],
  ['a million tags', `<map>${'<a/>'.repeat(1_000_000)}</map>`, 'over 1000000 tags'],
  ['deep groups', tmx(CSV, '', '<group>'.repeat(40) + '</group>'.repeat(40)), 'too many layers'],
  ['a picture', '<svg/>', 'not a Tiled map'],
  ['a tileset', '<tileset/>', 'This is a Tiled tileset'],
  ['a template', '<template/>', 'This is a Tiled template'],
  ['a hole in its CSV', tmx(CSV.replace('3', '')), 'is damaged'],
  ['a big block', tmx(packed(frame(...repeated(1, 131_072), STORED), 'zstd')), 'unpacks to more'],
  ['many full blocks', tmx(packed(frame(...repeated(999, 1), STORED), 'zstd')), 'unpacks to more'],
  ['too few bytes', tmx(packed(frame([...head(59, 1, true), 0]), 'zstd')), 'is damaged'],
  ['a second frame', tmx(packed([...frame(STORED), ...frame(STORED)], 'zstd')), 'is damaged'],
  ['a short frame', tmx(packed(frame(STORED).slice(0, -1), 'zstd')), 'is damaged'],
])('a file with %s is refused with its cause', (_, text, cause) => {
  expect(refusal(() => opened(text))).toContain(cause);
});

test('a map with any attribute changed to anything gives a maze or a cause', () => {
  const object = '<object gid="2" x="8" y="8" width="8" height="8" rotation="0"/>';
  const chunk = '<data encoding="csv"><chunk x="0" y="0" width="1" height="1">1</chunk></data>';
  const text = tmx(
    CSV,
    undefined,
    `<layer offsetx="0">${chunk}</layer><objectgroup>${object}</objectgroup>`,
  );
  for (const { 0: value, index } of text.matchAll(/"[^"]*"/g)) {
    for (const odd of ['', 'x', '-1', '0.5', '1e9', '1e308', 'Infinity']) {
      const spoiled = `${text.slice(0, index)}"${odd}"${text.slice(index + value.length)}`;
      expect(refusal(() => opened(spoiled))).not.toMatch(/problem\.|\{\{/);
    }
  }
});
