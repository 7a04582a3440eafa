import { expect, test } from 'vitest';
import {
  bytesOf,
  drawingOf,
  objectLayer,
  tiledFile,
  tileLayer,
  told,
} from '../../../tests/support/maze-files';
import { readMazeFile } from '../maze-file';
import { guessMeanings } from './guess';
import { importTiled } from './import';

const ROOM = tileLayer('11111\n1...1\n11111', { name: 'walls' });
const HERO = { name: 'hero', x: 24, y: 24 };
const tx = (object, tileset = '') => `<template>${tileset}${object}</template>`;
const TILE_OBJECT = tx(
  '<object gid="2" width="16" height="16"/>',
  '<tileset firstgid="1" source="../sets/food.tsx"/>',
);
const FOOD = {
  tilewidth: 16,
  name: 'food',
  tiles: [
    { id: 1, type: 'dot' },
    { id: 2, type: 'ghost' },
  ],
};

/** Two objects from one template, at that height in pixels. `second` is how the second differs. */
function opened(files, { y, second = {}, tilesets = [] }) {
  const made = [32, 48].map((x) => ({ template: 'kit/thing.tx', x, y }));
  const map = tiledFile(
    [ROOM, { layers: [objectLayer([HERO, made[0], { ...made[1], ...second }])] }],
    { tilesets },
  );
  const linked = Object.entries(files).map(([name, text]) => ({ name, bytes: bytesOf(text) }));
  const { tiled } = readMazeFile('a.tmj', bytesOf(map), linked);
  const { maze, notes, unplaced } = importTiled(tiled, guessMeanings(tiled), false);
  return [drawingOf(maze)[1], ...told([...notes, ...unplaced])];
}

test.each([
  ['XML', tx('<object name="dot" width="16" height="16"/>')],
  ['JSON', JSON.stringify({ type: 'template', object: { name: 'dot', width: 16, height: 16 } })],
])('a template in %s gives its objects their name and size', (_, text) => {
  expect(opened({ 'Thing.tx': text }, { y: 12 })).toEqual(['#P..#']);
});

test.each([
  ['links too', [{ firstgid: 9, source: 'sets/food.tsx' }]],
  ['has embedded', [{ firstgid: 9, ...FOOD }]],
  ['does not list', [{ firstgid: 1, tiles: [{ id: 1, type: 'door' }] }]],
])('a template’s tile is found in a tileset that the map %s', (_, tilesets) => {
  const files = { 'thing.tx': TILE_OBJECT, 'food.tsx': JSON.stringify(FOOD) };
  expect(opened(files, { y: 32, tilesets })).toEqual(['#P..#']);
});

test('an object overrides its template’s tile and properties', () => {
  const tilesets = [{ firstgid: 9, ...FOOD }];
  expect(opened({ 'thing.tx': TILE_OBJECT }, { y: 32, tilesets, second: { gid: 11 } })).toEqual([
    '#P.G#',
  ]);
  const big = tx(
    '<object name="dot"><properties><property name="big" type="bool" value="true"/></properties></object>',
  );
  const second = { properties: [{ name: 'big', value: false }] };
  expect(opened({ 'thing.tx': big }, { y: 24, second })).toEqual(['#Po.#']);
});

test.each([
  [{}, 'The template “thing.tx” was not found'],
  [{ 'thing.tx': '<template/>' }, 'The template “thing.tx” could not be read'],
])('a map opens without its template, and says so', (files, note) => {
  expect(opened(files, { y: 32 })[1]).toContain(note);
});

test.each([0, 16])(
  'without their template, objects held %i pixels down stand in the corridors',
  (drop) => {
    const places = [
      [1, 1],
      [2, 1],
      [3, 1],
      [1, 2],
      [3, 2],
    ];
    const dots = places.map(([x, y]) => ({ template: 'dot.tx', x: x * 16, y: y * 16 + drop }));
    const walls = tileLayer('11111\n1...1\n1.1.1\n11111', { name: 'walls' });
    const { tiled } = readMazeFile('a.tmj', bytesOf(tiledFile([walls, objectLayer(dots)])));
    const { maze } = importTiled(tiled, guessMeanings(tiled), false);
    expect(drawingOf(maze)).toEqual(['#####', '#...#', '#.#.#', '#####']);
  },
);
