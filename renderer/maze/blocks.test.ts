import { expect, test } from 'vitest';
import { mazeOf } from '../../tests/support/games';
import { blocksOf } from './blocks';
import { boardOf } from './board';

/** The rows are between a border. Each block is given as its tiles and its rim, counted. */
function blocksIn(...rows) {
  const wall = '#'.repeat(rows[0].length + 2);
  const maze = mazeOf([wall, ...rows.map((row) => `#${row}#`), wall].join('\n'));
  return blocksOf(boardOf(maze)).all.map(({ tiles, rim }) => [tiles.length, rim.length]);
}

test.each([
  ['an island of wall is a block', ['P..', '.#.', '...'], [[1, 8]]],
  ['wall that joins the border is none', ['P..', '.##', '...'], []],
  ['nor is wall that touches it by a corner', ['P..', '.#.', '..#'], []],
  ['nor is a gap', ['P..', '._.', '...'], []],
  ['nor is what only a passage goes round', ['P.1#1', '.#.##', '...##'], []],
  ['walls that touch by a corner are one', ['P...', '.#..', '..#.', '....'], [[2, 12]]],
  ['a rim goes up no dead end', ['P....', '.#.#.', '.###.', '.....'], [[5, 14]]],
  ['a crypt is one with its floor', ['P....', '.#-#.', '.#G#.', '.###.', '.....'], [[9, 16]]],
  ['currents that meet do not stop it being one', ['P>.', '.#.', '.>.'], [[1, 8]]],
])('%s', (_, rows, blocks) => {
  expect(blocksIn(...rows)).toEqual(blocks);
});
