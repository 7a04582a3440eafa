import { describe, expect, test } from 'vitest';
import { legalMoves } from '../../../tests/support/contract-moves';
import { blocksOf } from '../../maze/blocks';
import { boardOf } from '../../maze/board';
import { checkMaze } from '../../maze/check';
import { framed, QUARTERS, sizeRound, tilesOf } from '../../mechanics/quarters/frame';
import { REGROWING } from '../../mechanics/quarters/quarters';
import { RINGS } from '../../mechanics/rings/rings';
import { COURSES, dailyCourse, planOf } from './courses';
import { grow, INNER_PIECES, OUTER_PIECES, QUARTER } from './pieces';

const SIZE = sizeRound(QUARTER);
const growthsOf = (course) => REGROWING.tuningIn(planOf(course, 'normal')).growths;

function mazeOf(quarters) {
  const tiles = framed(SIZE, quarters);
  return { name: '', ...SIZE, tiles, heights: '0'.repeat(tiles.length) };
}

const blocksIn = (maze, quarter) =>
  blocksOf(boardOf(maze)).all.filter(({ tiles }) =>
    tiles.every((tile) => tilesOf(SIZE, quarter).includes(tile)),
  );

describe.each(OUTER_PIECES)('%s, with each inner piece,', (outer) => {
  const built = INNER_PIECES.flatMap((inner) =>
    ['outer', 'inner'].map((porchIn) => {
      const growths = QUARTERS.map((quarter) => grow({ outer, inner, porchIn }, quarter));
      return { name: `${inner} ${porchIn}`, growths, maze: mazeOf(growths.map((it) => it.tiles)) };
    }),
  );

  test('has lanes one tile wide, and no dead end but the niche of its one pumpkin', () => {
    for (const { name, maze } of built) {
      const { tiles, width } = maze;
      const faults = [...tiles].flatMap((mark, tile) => {
        const isRoom = [0, 1, width, width + 1].every((by) => ' .oP'.includes(tiles[tile + by]));
        const isDeadEnd = ' .o'.includes(mark) && legalMoves(maze, tile).length < 2;
        return isRoom || isDeadEnd !== (mark === 'o') ? tile : [];
      });
      expect(faults, name).toEqual([]);
      expect(tiles.match(/o/g), name).toHaveLength(4);
      expect(checkMaze(maze), name).toEqual([]);
    }
  });

  test('has six to eight blocks, none too long, and a porch whose own wisps will ring it', () => {
    for (const { name, growths, maze } of built)
      for (const quarter of QUARTERS) {
        const rims = blocksIn(maze, quarter).map(({ rim }) => rim);
        expect([6, 7, 8], name).toContain(rims.length);
        expect(Math.max(...rims.map(({ length }) => length)), name).toBeLessThanOrEqual(20);
        const beds = growths[quarter].beds.map((spot) => tilesOf(SIZE, quarter)[spot]);
        const porch = rims.find((rim) => beds.every((tile) => rim.includes(tile)));
        expect(porch.length, name).toBeLessThanOrEqual(beds.length + RINGS.usual.grace);
        expect(beds.length, name).toBeLessThanOrEqual(REGROWING.usual.wispsPerQuarter);
      }
  });

  test('has a place for every twist, and every block can be gone round with all of them woken', () => {
    for (const { name, growths } of built) {
      for (const { dormant } of growths)
        for (const kind of [/\+/, /Y/, /X/, /[<>^v]/]) expect(dormant, name).toMatch(kind);
      const maze = mazeOf(
        growths.map(({ tiles, dormant }) =>
          Array.from(dormant, (mark, spot) => (mark === ' ' ? tiles[spot] : mark)).join(''),
        ),
      );
      expect(checkMaze(maze), name).toEqual([]);
      const isWay = (rim) =>
        rim.every((tile, i) => legalMoves(maze, rim.at(i - 1)).some(([to]) => to === tile));
      for (const { rim } of blocksOf(boardOf(maze)).all)
        expect(isWay(rim) || isWay(rim.toReversed()), name).toBe(true);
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
