import { expect, test } from 'vitest';
import { mazeOf } from '../../../../tests/support/games';
import { boardOf } from '../../../maze/board';
import { depthsOf } from '../front';
import { setbackOf, shadeOf } from './shade';

const board = boardOf(
  mazeOf(`
    ##########
    #D..P....#
    ########.#
    ########.#
    #E.......#
    ##########`),
);
const { depths, sources } = shadeOf(board);
const depthAt = (x, y) => depths[y * board.maze.width + x];

test('a lane is shown swallowed just when the rules say that it is', () => {
  for (const [tile, depth] of depthsOf(board).entries())
    if (depth >= 0) expect(depths[tile]).toBe(depth);
});

test('a wall goes with the lane nearest to it, so nothing is shown to leak through', () => {
  expect(depthAt(2, 2) - depthAt(2, 1)).toBeLessThan(1);
  expect(depthAt(2, 3)).toBeGreaterThan(depthAt(2, 4));
});

test('on a thin wall it stands back from the lane beyond, until it has come round to that', () => {
  const thin = boardOf(
    mazeOf(`
      ##########
      #D..P....#
      ########.#
      #E.......#
      ##########`),
  );
  const wall = 2 * thin.maze.width + 3;
  expect(setbackOf(thin, wall, 5).y).toBeLessThan(-0.5);
  expect(setbackOf(thin, wall, 20)).toEqual({ x: 0, y: 0 });
});

test('every tile but the source is poured into from one that is swallowed sooner', () => {
  const wells = [...sources.keys()].filter((tile) => !(depths[sources[tile]] < depths[tile]));
  expect(wells).toEqual([board.maze.width + 1]);
});
