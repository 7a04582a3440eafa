import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyMaze } from '../../tests/support/arbitraries';
import { mazeOf } from '../../tests/support/games';
import { propSpots } from './prop-spots';
import { traceWalls, WALL_INSET, wallsOf } from './wall-outline';

const whole = ({ width, height }) => ({ x: -2, y: -2, width: width + 4, height: height + 4 });
const outlinesOf = (maze, area = whole(maze)) => traceWalls(wallsOf(maze), area);
const cornerCounts = (drawing) => outlinesOf(mazeOf(drawing)).map((corners) => corners.length);
const sides = (outline) => outline.map((corner, i) => [corner, outline[(i + 1) % outline.length]]);

/** The canvas's nonzero rule, before corners are rounded. */
function isFilled(outlines, x, y) {
  const crossings = outlines.flatMap(sides).filter(([a, b]) => a.x > x && a.y > y !== b.y > y);
  return crossings.reduce((winding, [a, b]) => winding + Math.sign(b.y - a.y), 0) !== 0;
}

test('a lone block is a circle', () => {
  const [outline] = outlinesOf(mazeOf('...\n.#.\n...'));
  expect(outline).toHaveLength(4);
  for (const { radius } of outline) expect(radius).toBeCloseTo(0.5 - WALL_INSET);
});

test.each([
  ['a thin wall is one capsule', '.....\n.###.\n.....', [4]],
  ['diagonal neighbours stay apart', '....\n.#..\n..#.\n....', [4, 4]],
  ['a solid area has no lines inside', '.....\n.###.\n.###.\n.###.\n.....', [4]],
  ['a border has an outside and an inside', '####\n#..#\n####', [4, 4]],
  ['a tunnel cuts the border in two', '####\n#..#\n....\n#..#\n####', [8, 8]],
  ['an opening that leads nowhere is capped', '#####\n#...#\n##.##', [8, 8]],
])('%s', (_, drawing, expected) => {
  expect(cornerCounts(drawing)).toEqual(expected);
});

test('for any table, exactly the walls are filled, set in from every open tile', () => {
  fc.assert(
    fc.property(anyMaze, (maze) => {
      const [isWall, outlines] = [wallsOf(maze), outlinesOf(maze)];
      const wrong = [];
      for (let y = -1.1; y < maze.height + 1; y += 0.5) {
        for (let x = -1.1; x < maze.width + 1; x += 0.5) {
          const nearby = [-WALL_INSET, WALL_INSET];
          const expected = nearby.every((dx) =>
            nearby.every((dy) => isWall(Math.floor(x + dx), Math.floor(y + dy))),
          );
          if (isFilled(outlines, x, y) !== expected) wrong.push([x, y]);
        }
      }
      expect(wrong).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test('for any table, sides are upright or level and arcs never overlap', () => {
  fc.assert(
    fc.property(anyMaze, (maze) => {
      const bad = outlinesOf(maze)
        .flatMap(sides)
        .filter(([a, b]) => {
          const [short, long] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)].sort((p, q) => p - q);
          return short > 1e-9 || a.radius <= 0 || a.radius + b.radius > long + 1e-9;
        });
      expect(bad).toEqual([]);
    }),
  );
});

test('a piece traced alone matches the whole, so chunks meet with no seam', () => {
  fc.assert(
    fc.property(anyMaze, fc.nat(6), fc.nat(4), (maze, left, top) => {
      const inner = (outlines) =>
        outlines
          .flat()
          .filter(({ x, y }) => x > left && x < left + 3 && y > top && y < top + 3)
          .map(({ x, y, radius }) => [x, y, radius].map((n) => n.toFixed(3)).join())
          .sort();
      const piece = outlinesOf(maze, { x: left - 2, y: top - 2, width: 7, height: 7 });
      expect(inner(piece)).toEqual(inner(outlinesOf(maze)));
    }),
  );
});

test('props stand wholly inside walls', () => {
  const maze = mazeOf('#########\n#########\n###.P.###\n###...#.#\n#########');
  const [outlines, spots] = [outlinesOf(maze), propSpots(maze)];
  expect(spots.length).toBeGreaterThan(1);
  for (const { x, y, size } of spots) {
    for (const [dx, dy] of [
      [-1, -1],
      [1, -1],
      [-1, 1],
      [1, 1],
    ]) {
      expect(isFilled(outlines, x + (dx * size) / 2, y + (dy * size) / 2)).toBe(true);
    }
  }
});
