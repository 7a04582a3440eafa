import { expect, test } from 'vitest';
import {
  bytesOf,
  drawingOf,
  objectAt,
  objectLayer,
  tiledFile,
  tileLayer,
} from '../../../tests/support/maze-files';
import { pointAt, tilesOfKind } from '../../maze/maze';
import { CLASSIC_MAZES } from '../../modes/classic/mazes';
import { readMazeFile } from '../maze-file';
import { guessMeanings } from './guess';
import { mazeFromTiled } from './place';
import { withPocketsFilled } from './pockets';
import { meaningOfName } from './vocabulary';

const MAZE = CLASSIC_MAZES[0];
const WITHOUT_DOOR = drawingOf(MAZE).map((row) => row.replace('-', ' '));

/** The maze's tiles as gids; those not listed are empty. */
const layerOf = (gids, fields?) =>
  tileLayer(
    drawingOf(MAZE)
      .join('\n')
      .replace(/./g, (kind) => gids[kind] ?? 0),
    fields,
  );

const objectsOf = (kind, fields) =>
  tilesOfKind(MAZE, kind)
    .map((tile) => pointAt(MAZE, tile))
    .map(({ x, y }) => objectAt(x, y, fields));

const CAST = [
  ...objectsOf('.', { type: 'thing' }),
  ...objectsOf('o', { type: 'pill' }),
  ...objectsOf('P', { type: 'spawn' }),
  ...objectsOf('G', { class: 'spawn', name: 'Ghost1' }),
  objectAt(1, 1, { type: 'target', name: 'ghost' }),
];

function guessed(layers, fields?) {
  const { tiled } = readMazeFile('a.tmj', bytesOf(tiledFile(layers, fields)));
  return drawingOf(withPocketsFilled(mazeFromTiled(tiled, guessMeanings(tiled)).maze));
}

test.each([
  ['walls and objects', [layerOf({ '#': 1 }), objectLayer(CAST)]],
  [
    'walls and floor in one layer',
    [layerOf({ '#': 1, '.': 2, ' ': 2, o: 2, P: 2, G: 2, '-': 2 }), objectLayer(CAST)],
  ],
  [
    'only its corridors drawn',
    [layerOf({ '.': 2, ' ': 2, o: 2, P: 2, G: 2, '-': 2 }), objectLayer(CAST)],
  ],
  [
    'a named layer for each thing, over a backdrop',
    [
      { ...layerOf({}), data: Array(MAZE.tiles.length).fill(9) },
      layerOf({ '#': 1 }, { name: 'Collision', visible: false }),
      layerOf({ '.': 2, o: 3 }, { name: 'pellets' }),
      layerOf({ P: 4 }, { name: 'Player' }),
      objectLayer(objectsOf('G', {}), { name: 'enemies' }),
    ],
  ],
])('a map of %s is understood', (_, layers) => {
  expect(guessed(layers)).toEqual(WITHOUT_DOOR);
});

const WALLS = layerOf({ '#': 1 }, { name: 'walls' });
const PEOPLE = [...objectsOf('P', { name: 'hero' }), ...objectsOf('G', { name: 'ghost' })];
const having = (name, value) => ({ properties: [{ name, value }] });

test.each([
  ['a name that means nothing', { name: 'nibble' }, { name: 'feast' }],
  ['nothing but a tile', { gid: 2 }, { gid: 3 }],
])('sweets with %s that have strayed into the pumpkins’ layer are sweets', (_, sweet, pumpkin) => {
  const sweets = objectsOf('.', { ...sweet, width: 1, height: 1 });
  const pumpkins = objectsOf('o', { ...pumpkin, width: 1, height: 1 });
  const layers = [
    WALLS,
    objectLayer(PEOPLE),
    objectLayer(sweets.slice(2), { name: 'gums' }),
    objectLayer([...pumpkins, ...sweets.slice(0, 2)], { name: 'supergums' }),
  ];
  expect(guessed(layers)).toEqual(WITHOUT_DOOR);
});

test('a wall painted once in the sweets’ layer is still a wall', () => {
  const dots = layerOf({ '.': 2, o: 3 }, { name: 'pellets' });
  dots.data[0] = 1;
  expect(guessed([WALLS, dots, objectLayer(PEOPLE)])).toEqual(WITHOUT_DOOR);
});

test.each([
  [having('big', ''), {}],
  [having('isPowerUp', true), having('isPowerUp', false)],
  [having('size', 'large'), having('size', 'small')],
  [{ properties: { super: '1' } }, { properties: { super: '0' } }],
])('pumpkins are told from sweets by the property in %j', (pumpkin, sweet) => {
  for (const [fields, name] of [
    [{}, 'Pill'],
    [{ type: 'dot' }, 'Things'],
  ]) {
    const food = [
      ...objectsOf('.', { ...fields, ...sweet }),
      ...objectsOf('o', { ...fields, ...pumpkin }),
    ];
    expect(guessed([WALLS, objectLayer(PEOPLE), objectLayer(food, { name })])).toEqual(
      WITHOUT_DOOR,
    );
  }
});

test('a property settles what a name leaves open, and overrules none', () => {
  const [boss, ...ghosts] = objectsOf('G', { name: 'spawn', ...having('who', 'ghost') });
  const cast = [
    ...objectsOf('P', { name: 'player', ...having('solid', true) }),
    { ...boss, name: 'ghost', ...having('big', true) },
    ...ghosts,
  ];
  const tiles = [
    { id: 1, type: 'dot' },
    { id: 2, type: 'dot', ...having('big', true) },
  ];
  const layers = [layerOf({ '#': 1, '.': 2, o: 3 }), objectLayer(cast)];
  expect(guessed(layers, { tilesets: [{ firstgid: 1, tiles }] })).toEqual(WITHOUT_DOOR);
});

test('tiles are known by their class, their properties or their picture', () => {
  const tiles = [
    { id: 0, properties: [{ name: 'collides', value: true }] },
    { id: 1, type: 'Coin' },
    { id: 2, class: 'PowerPellet' },
    { id: 3, image: 'art/player.png' },
    { id: 4, properties: [{ name: 'kind', value: 'monster' }] },
  ];
  const tilesets = [
    { firstgid: 1, tiles },
    { firstgid: 6, tileproperties: { 0: { door: 'true' } } },
  ];
  const layer = layerOf({ '#': 1, '.': 2, o: 3, P: 4, G: 5, '-': 6 });
  expect(guessed([layer], { tilesets })).toEqual(drawingOf(MAZE));
});

test('tiles with no names at all are told apart by their pattern', () => {
  const layer = tileLayer(`
    111111111
    132222231
    121511121
    122242221
    111111111`);
  expect(guessed([layer])).toEqual([
    '#########',
    '#o.....o#',
    '#.#####.#',
    '#...P...#',
    '#########',
  ]);
});

test('a blank tile that is both margin and tunnel is floor', () => {
  const layer = tileLayer(`
    999999999999
    991111111199
    993222222499
    999255552999
    993222222499
    991111111199
    999999999999`);
  expect(guessed([layer])[3]).toBe('   .####.   ');
});

test.each([
  ['ghost_door', '-'],
  ['Ghost House', 'ignore'],
  ['SpawnPoint', 'P'],
  ['enemy spawn point', 'G'],
  ['pac-dots', '.'],
  ['big dot', 'o'],
  ['ｇｈｏｓｔ', 'G'],
  ['wallpaper', undefined],
])('“%s” means “%s”', (name, meaning) => {
  expect(meaningOfName(name)).toBe(meaning);
});
