import { strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { mazeOf } from '../../tests/support/games';
import { refusal } from '../../tests/support/maze-files';
import { KINDS } from '../maze/maze';
import { hmazeOf } from './hmaze';
import { formatPack, parsePack } from './pack-file';

const PORCH = hmazeOf(mazeOf('#P.#'));
const LARGEST = { ...PORCH, tiles: Array(512).fill('#'.repeat(512)) };
const fileOf = (fields) =>
  strToU8(
    JSON.stringify({ format: 'hallowmaze/pack', version: 1, name: 'A', mazes: [PORCH], ...fields }),
  );

test('a pack comes back whole, with every kind of tile', () => {
  const everything = mazeOf(`#${KINDS.map(({ mark }) => mark).join('')}#`);
  const pack = { name: 'Nuit d’été', author: 'Zoé', mazes: [everything, mazeOf('#P.#', '0110')] };
  expect(parsePack(formatPack(pack))).toEqual(pack);
});

test.each([
  [{ format: 'hallowmaze/maze' }, 'not a pack'],
  [{ version: 2 }, 'needs a newer'],
  [{ mazes: 'none' }, 'mazes'],
  [{ mazes: Array(31).fill(PORCH) }, 'at most 30 mazes'],
  [{ mazes: Array(4).fill(LARGEST) }, 'at most 1,000,000 tiles'],
  [{ mazes: [PORCH, null] }, 'Maze 2: '],
  [{ mazes: [PORCH, { ...PORCH, version: 99 }] }, /^Maze 2: .*needs a newer/],
  [{ mazes: [{ ...PORCH, tiles: ['#P?#'] }] }, /^Maze 1: .*column 2, row 0/],
])('a bad one is refused with its cause (%#)', (fields, cause) => {
  expect(refusal(() => parsePack(fileOf(fields)))).toMatch(cause);
});
