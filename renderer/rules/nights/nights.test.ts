import { describe, expect, test } from 'vitest';
import { gameIn } from '../../../tests/support/games';
import { CLASSIC_MAZES } from '../../modes/classic/mazes';
import { boardOf } from '../../maze/board';
import { checkMaze } from '../../maze/check';
import { exitsOf } from '../../maze/moves';
import { centreOf } from '../movement';
import { DIFFICULTIES } from '../tuning';
import { seconds } from '../units';
import { advanceNights, restoreNights, saveNights } from './game';
import { tuningFor } from './tuning';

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
  test.each([...new Set([1, night])])('has no safe tile at the pace of night %i', (pace) => {
    for (const difficulty of DIFFICULTIES) {
      const start = gameIn(maze, { tuning: tuningFor(pace, difficulty) });
      const safeTiles = board.outdoors.filter((tile) => {
        const game = restoreNights(start.course, { ...saveNights(start), random: { state: tile } });
        Object.assign(game.heroes[0], centreOf(maze, tile));
        while (game.phase === 'playing' && game.tick < seconds(60)) advanceNights(game, []);
        return game.phase !== 'death';
      });
      expect({ difficulty, safeTiles }).toEqual({ difficulty, safeTiles: [] });
    }
  });
});
