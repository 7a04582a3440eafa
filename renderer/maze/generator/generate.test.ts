import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawingOf } from '../../../tests/support/maze-files';
import { THEMES } from '../../art/themes';
import { boardOf } from '../board';
import { checkMaze } from '../check';
import { DOWN, RIGHT } from '../direction';
import { reachesGoal } from '../direction-table';
import { pointAt, TILE, tilesOfKind } from '../maze';
import { exitsOf, neighbour } from '../moves';
import { GENERATED_SIZE, generateMaze } from './generate';
import { LONG } from '../../../tests/support/long';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** The names of the promises that the maze breaks. */
function flawsOf(maze) {
  const { lanes, outdoors, ghostStarts, wayOut, tunnelMouths } = boardOf(maze);
  const isOutdoors = new Set(outdoors);
  const squareAt = (tile) =>
    [tile, neighbour(maze, tile, RIGHT)].flatMap((top) => [top, neighbour(maze, top, DOWN)]);
  const openTiles = maze.tiles.replaceAll(TILE.wall, '').length;
  const cryptTiles = maze.width % 2 === 1 ? 8 : 10;
  const promises = {
    valid: checkMaze(maze).length === 0,
    symmetric: drawingOf(maze).every((row) => row === [...row].reverse().join('')),
    connected: outdoors.length === openTiles - cryptTiles,
    noDeadEnd: outdoors.every((tile) => exitsOf(lanes, tile).length > 1),
    noRoom: outdoors.every((tile) => !squareAt(tile).every((corner) => isOutdoors.has(corner))),
    crypt:
      ghostStarts.length === 4 &&
      ghostStarts.every((tile) => !isOutdoors.has(tile) && reachesGoal(wayOut, tile)),
    tunnel: tunnelMouths.length >= 2,
    pumpkins: tilesOfKind(maze, TILE.pumpkin).length >= 4,
    theme: THEMES.includes(maze.theme),
  };
  return Object.keys(promises).filter((name) => !promises[name]);
}

test.each([
  [33, 21],
  [31, 21],
  [21, 21],
  [21, 17],
  [25, 17],
  [28, 31],
])('1,000 seeds give 1,000 different, flawless mazes of %i×%i', LONG, (width, height) => {
  const mazes = seeds(1000).map((seed) => generateMaze({ seed, width, height }));
  expect(mazes.flatMap((maze) => flawsOf(maze).map((flaw) => `${maze.name} ${flaw}`))).toEqual([]);
  expect(new Set(mazes.map(({ tiles }) => tiles)).size).toBe(1000);
});

test('any seed and any size within the limits gives a flawless maze of that size', () => {
  const { least } = GENERATED_SIZE;
  const anyRecipe = fc.record({
    seed: fc.maxSafeInteger(),
    width: fc.integer({ min: least.width, max: 50 }),
    height: fc.integer({ min: least.height, max: 40 }),
  });
  const corners = [19, 512].flatMap((width) =>
    [13, 512].map((height) => [{ seed: 1, width, height }]),
  );
  fc.assert(
    fc.property(anyRecipe, (recipe) => {
      const maze = generateMaze(recipe);
      expect(maze).toMatchObject({ width: recipe.width, height: recipe.height });
      expect(maze.tiles).toHaveLength(recipe.width * recipe.height);
      expect(flawsOf(maze)).toEqual([]);
    }),
    { numRuns: 600, examples: corners },
  );
});

test('the usual maze has about as many sweets as a designed one, and a pumpkin in each quarter', () => {
  for (const maze of seeds(200).map((seed) => generateMaze({ seed }))) {
    expect(tilesOfKind(maze, TILE.sweet).length).toBeGreaterThanOrEqual(170);
    expect(tilesOfKind(maze, TILE.sweet).length).toBeLessThanOrEqual(250);
    const quarters = tilesOfKind(maze, TILE.pumpkin)
      .map((tile) => pointAt(maze, tile))
      .map(({ x, y }) => `${x < maze.width / 2} ${y < maze.height / 2}`);
    expect(new Set(quarters).size).toBe(4);
  }
});

test('a seed gives the maze it always has, since players compare Daily scores', () => {
  const mazes = JSON.stringify(seeds(20).map((day) => generateMaze({ seed: 20261001 + day })));
  expect(createHash('sha256').update(mazes).digest('hex').slice(0, 16)).toMatchInlineSnapshot(
    `"f181be4f3363729b"`,
  );
});

test.each([{ width: 18 }, { height: 12 }, { width: 513 }, { height: 20.5 }])(
  'the size %o is refused',
  (size) => expect(() => generateMaze({ seed: 1, ...size })).toThrow(RangeError),
);
