import { describe, expect, test } from 'vitest';
import { CLASSIC_MAZES } from '../../renderer/modes/classic/mazes';
import { boardOf } from '../../renderer/maze/board';
import { checkMaze } from '../../renderer/maze/check';
import { exitsOf } from '../../renderer/maze/moves';
import { DIFFICULTIES } from '../../renderer/rules/tuning';
import { plainSetting } from '../../renderer/modes/pace';
import { planIn } from '../../renderer/modes/plans';
import { bundled } from '../bench/bundled';
import { LONG } from '../support/long';

const { safeTilesOf } = await bundled('tests/simulation/safe-tiles.ts');

test('there are thirteen different mazes in four themes', () => {
  expect(new Set(CLASSIC_MAZES.map(({ tiles }) => tiles)).size).toBe(13);
  expect(new Set(CLASSIC_MAZES.map(({ theme }) => theme)).size).toBe(4);
});

describe.each(CLASSIC_MAZES.map((maze, i) => [maze.name, maze, i + 1]))('%s', (_, maze, night) => {
  const board = boardOf(maze);

  test('is valid, landscape, symmetric and free of dead ends', () => {
    expect(checkMaze(maze)).toEqual([]);
    expect(maze.width).toBeGreaterThan(maze.height * 1.4);
    const rows = maze.tiles.match(new RegExp(`.{${maze.width}}`, 'g'));
    expect(rows.map((row) => [...row].reverse().join(''))).toEqual(rows);
    expect(board.outdoors.filter((tile) => exitsOf(board.lanes, tile).length < 2)).toEqual([]);
  });

  // Night 1 is how a maze is played on its own, and has the slowest ghosts.
  test.each([...new Set([1, night])])('has no safe tile at the pace of night %i', LONG, (pace) => {
    for (const difficulty of DIFFICULTIES) {
      const safeTiles = safeTilesOf(planIn(maze, difficulty, plainSetting(pace, difficulty)));
      expect({ difficulty, safeTiles }).toEqual({ difficulty, safeTiles: [] });
    }
  });
});
