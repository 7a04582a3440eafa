import { describe, expect, test } from 'vitest';
import { legalMoves } from '../../../tests/support/contract-moves';
import { checkMaze } from '../../maze/check';
import { framed, HOUR_SIZE, QUARTERS } from '../../mechanics/quarters/frame';
import { REGROWING } from '../../mechanics/quarters/quarters';
import { COURSES, dailyCourse, planOf } from './courses';
import { grow, INNER_PIECES, OUTER_PIECES } from './pieces';

const growthsOf = (course) => REGROWING.tuningIn(planOf(course, 'normal')).growths;

function mazeOf(quarters) {
  const tiles = framed(quarters);
  return { name: '', ...HOUR_SIZE, tiles, heights: '0'.repeat(tiles.length) };
}

describe.each(OUTER_PIECES)('%s, with each inner piece,', (outer) => {
  const built = INNER_PIECES.map((inner, i) =>
    QUARTERS.map((quarter) =>
      grow({ outer, inner, pumpkinIn: i % 2 ? 'outer' : 'inner' }, quarter),
    ),
  );
  const mazes = built.map((growths) => mazeOf(growths.map(({ tiles }) => tiles)));

  test('has corridors one tile wide, no dead end, and one pumpkin a quarter', () => {
    for (const maze of mazes) {
      const { tiles, width } = maze;
      const faults = [...tiles].flatMap((mark, tile) => {
        const isRoom = [0, 1, width, width + 1].every((by) => ' .oP'.includes(tiles[tile + by]));
        return isRoom || (' .o'.includes(mark) && legalMoves(maze, tile).length < 2) ? tile : [];
      });
      expect(faults).toEqual([]);
      expect(tiles.match(/o/g)).toHaveLength(4);
      expect(checkMaze(maze)).toEqual([]);
    }
  });

  test('lays its sweets in one lap, broken only where it crosses the cross', () => {
    for (const maze of mazes) {
      const isSweet = (tile) => maze.tiles[tile] === '.';
      const neighbours = [...maze.tiles].flatMap((_, tile) =>
        isSweet(tile) ? legalMoves(maze, tile).filter(([to]) => isSweet(to)).length : [],
      );
      expect(neighbours.filter((count) => count !== 2)).toEqual(Array(8).fill(1));
      const crossings = [4 * 39 + 19, 20 * 39 + 19, 12 * 39 + 4, 12 * 39 + 34];
      for (const tile of crossings)
        expect(legalMoves(maze, tile).filter(([to]) => isSweet(to))).toHaveLength(2);
    }
  });

  test('has a place for every twist, and traps nobody with all of them woken', () => {
    for (const growths of built) {
      for (const { dormant } of growths)
        for (const kind of [/\+/, /Y/, /X/, /[<>^v]/]) expect(dormant).toMatch(kind);
      const woken = growths.map(({ tiles, dormant }) =>
        Array.from(dormant, (mark, spot) => (mark === ' ' ? tiles[spot] : mark)).join(''),
      );
      expect(checkMaze(mazeOf(woken))).toEqual([]);
    }
  });
});

test('each course has its own look, and each quarter changes its walls every time', () => {
  expect(new Set(COURSES.map(({ theme }) => theme.split('-')[0])).size).toBe(COURSES.length);
  for (const course of [...COURSES, dailyCourse(20261031)])
    for (const growths of growthsOf(course))
      growths.forEach(({ tiles }, i) => {
        const before = growths.at(i - 1).tiles;
        const moved = [...tiles].filter((mark, spot) => (mark === '#') !== (before[spot] === '#'));
        expect(moved.length).toBeGreaterThan(20);
      });
});

test('a month of Dailies are all different, and none begins in the dark', () => {
  const courses = Array.from({ length: 31 }, (_, day) => dailyCourse(20261001 + day));
  expect(new Set(courses.map((course) => JSON.stringify(growthsOf(course)))).size).toBe(31);
  expect(courses.map(({ bells }) => bells.slice(0, 2)).flat()).not.toContain('darkness');
});
