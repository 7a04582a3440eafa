import { gzipSync, zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { mazeOf } from '../../../tests/support/games';
import {
  bytesOf,
  drawingOf,
  objectAt,
  objectLayer,
  refusal,
  tiledFile,
  tileLayer,
  told,
} from '../../../tests/support/maze-files';
import { readMazeFile } from '../maze-file';
import { formatTiled } from './export';
import { mazeFromTiled } from './place';

const ROOM = tileLayer('11111\n1..21\n11111');
const ROOM_DRAWN = ['#####', '#  .#', '#####'];
const MEANINGS = { 'tile:1': '#', 'tile:2': '.', 'object:hero': 'P', 'object:wall': '#' };

const mapOf = (layers, fields?) => readMazeFile('a.tmj', bytesOf(tiledFile(layers, fields))).tiled;
const drawn = (map, meanings = MEANINGS) => drawingOf(mazeFromTiled(map, meanings).maze);
const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const ROOM_BYTES = new Uint8Array(Uint32Array.from(ROOM.data).buffer);

test.each([
  ['an array', {}],
  ['flipped tiles', { data: ROOM.data.map((gid, i) => gid && gid + i * 2 ** 28) }],
  ['base64', { data: base64(ROOM_BYTES), compression: '' }],
  ['zlib', { data: base64(zlibSync(ROOM_BYTES)), compression: 'zlib' }],
  ['gzip', { data: base64(gzipSync(ROOM_BYTES)), compression: 'gzip' }],
  ['nested groups', { data: undefined, layers: [{ layers: [ROOM] }, { image: 'sky.png' }] }],
])('a layer of %s is read', (_, fields) => {
  expect(drawn(mapOf([{ ...ROOM, ...fields }]))).toEqual(ROOM_DRAWN);
});

test('an infinite map is as large as what is drawn on it', () => {
  const chunks = [
    { ...tileLayer('0000\n0111\n0100\n0111'), x: -4, y: -4 },
    { ...tileLayer('0000\n1100\n2100\n1100'), x: 0, y: -4 },
  ];
  const layers = [
    { width: 8, height: 4, chunks },
    objectLayer([objectAt(-2, -2, { name: 'hero' })]),
  ];
  expect(drawn(mapOf(layers, { infinite: true }))).toEqual(['#####', '#P .#', '#####']);
});

test('each tile and kind of object is listed once, with the empty cell', () => {
  const objects = [
    { name: 'dot 1' },
    { name: 'dot2' },
    { class: 'spawn', name: 'inky' },
    { gid: 1 },
    {},
  ];
  const { symbols } = mapOf([ROOM, objectLayer(objects.map((fields) => objectAt(1, 1, fields)))], {
    tilesets: [{ firstgid: 1, tiles: [{ id: 0, type: 'hedge' }] }],
  });
  expect(symbols.map(({ id, label, count }) => [id, label, count])).toEqual([
    ['empty', '', 2],
    ['tile:1', '1 hedge', 12],
    ['tile:2', '2', 1],
    ['object:dot', 'dot', 2],
    ['object:spawn/inky', 'spawn/inky', 1],
    ['object:hedge', 'hedge', 1],
    ['object:Object Layer 1', 'Object Layer 1', 1],
  ]);
});

test.each([
  ['a point', objectAt(2, 1), {}],
  ['a rectangle', { x: 32, y: 16, width: 16, height: 16 }, {}],
  ['a tile, held by its foot', { gid: 9, x: 32, y: 32, width: 16, height: 16 }, {}],
  ['a tile of no size', { gid: 9, x: 32, y: 32 }, {}],
  ['a turned tile', { gid: 9, x: 32, y: 16, width: 16, height: 16, rotation: 90 }, {}],
  ['a point on a moved layer', objectAt(0, 0), { offsetx: 32, offsety: 16 }],
])('an object that is %s stands where it is seen', (_, object, layer) => {
  const map = mapOf([ROOM, objectLayer([{ ...object, name: 'hero' }], layer)]);
  expect(drawn(map)[1]).toBe('# P.#');
});

test('a rectangle of wall covers every tile under it', () => {
  const wall = { name: 'wall', x: -50, y: 16, width: 98, height: 16 };
  expect(drawn(mapOf([ROOM, objectLayer([wall])]))[1]).toBe('###.#');
});

test('the topmost tile wins, unless it is ignored', () => {
  const map = mapOf([ROOM, tileLayer('33333\n32333\n33333')]);
  expect(drawn(map)[1]).toBe('#. .#');
});

test('whatever finds no place is named', () => {
  const objects = [
    objectAt(3, 1, { name: 'hero' }),
    objectAt(0, 0, { name: 'hero' }),
    objectAt(9, 9, { name: 'hero' }),
    objectAt(1, 1, { name: 'wall', polygon: [] }),
    objectAt(1, 1, { name: 'lamp' }),
    objectAt(2, 1, { name: 'lamp' }),
  ];
  const { maze, unplaced } = mazeFromTiled(mapOf([ROOM, objectLayer(objects)]), MEANINGS);
  expect(drawingOf(maze)[1]).toBe('#  P#');
  expect(told(unplaced)).toEqual([
    '2 objects “lamp” were left out',
    'An object “wall” is a polygon or a line; draw it as rectangles (column 1, row 1)',
    'An object “hero” is on a tile that is already taken (column 0, row 0)',
    'An object “hero” lies off the map',
  ]);
});

test('our own export asks questions once something strange is added, and keeps its heights', () => {
  const { layers, ...fields } = JSON.parse(formatTiled(mazeOf('#PH.#', '00120')));
  const map = mapOf([...layers, objectLayer([objectAt(1, 0, { name: 'lamp' })])], fields);
  expect(mazeFromTiled(map, {}).maze).toMatchObject({ name: 'Test', heights: '00120' });
});

const bomb = base64(zlibSync(new Uint8Array(20_000_000)));
const padded = base64([...zlibSync(ROOM_BYTES), ...new Uint8Array(200_000)]);
const nested = (depth) => (depth === 0 ? ROOM : { ...ROOM, layers: [nested(depth - 1)] });
const manyTiles = { width: 100, height: 50, data: Array.from({ length: 5000 }, (_, i) => i) };

test.each([
  [[ROOM], { width: 513 }, 'the limit is 512×512'],
  [[ROOM], { orientation: 'hexagonal' }, 'only an orthogonal map'],
  [[ROOM], { type: 'tileset' }, 'This is a Tiled tileset'],
  [[ROOM], { tilewidth: 0 }, 'The field “tilewidth”'],
  [[{ ...ROOM, data: [1, 2] }], {}, '“Tile Layer 1” is damaged'],
  [[{ ...ROOM, data: '*' }], {}, 'is damaged'],
  [[{ ...ROOM, data: padded, compression: 'zlib' }], {}, 'is damaged'],
  [[{ ...ROOM, data: bomb, compression: 'zlib' }], {}, 'unpacks to more than its 15 tiles'],
  [[{ ...ROOM, data: 'AAAA', compression: 'lz4' }], {}, 'compressed with lz4'],
  [[{ ...ROOM, data: 'AAAA', compression: 'zstd' }], {}, 'is damaged'],
  [Array(33).fill({ width: 512, height: 512, data: '' }), {}, 'too many layers'],
  [[nested(40)], {}, 'too many layers'],
  [[ROOM], { tilesets: Array(257).fill({ firstgid: 1 }) }, 'too many layers, groups, tilesets'],
  [[manyTiles], {}, 'over 4096 different tiles'],
  [[ROOM, objectLayer([{ x: 'left' }])], {}, 'The field “layers.objects.x”'],
])('bad map %# is refused with its cause', (layers, fields, cause) => {
  expect(refusal(() => mapOf(layers, fields))).toContain(cause);
});
