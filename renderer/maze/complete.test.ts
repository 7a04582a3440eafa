import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mazeOf } from '../../tests/support/games';
import { anyDraft, told } from '../../tests/support/maze-files';
import { CLASSIC_MAZES } from '../modes/classic/mazes';
import { checkMaze } from './check';
import { completeMaze } from './complete';

const MAZE = CLASSIC_MAZES[0];

test('a maze that lacks nothing is left alone', () => {
  expect(completeMaze(MAZE)).toEqual({ maze: MAZE, changes: [] });
});

test('bare walls become a game', () => {
  const { maze, changes } = completeMaze({ ...MAZE, tiles: MAZE.tiles.replace(/[.oPG]/g, ' ') });
  expect(checkMaze(maze)).toEqual([]);
  expect(told(changes)).toEqual([
    expect.stringContaining('Added a hero start (column'),
    'Added 4 ghosts',
    'Added 4 pumpkins',
    `Added ${maze.tiles.match(/\./g).length} sweets`,
  ]);
});

test('the hero goes where the sweets are, and those out of reach are cleared', () => {
  const { maze, changes } = completeMaze(mazeOf('#...#     #.#'));
  expect(maze.tiles).toBe('#..P#     # #');
  expect(told(changes)[1]).toBe(
    'Removed a sweet or pumpkin that was out of reach (column 11, row 0)',
  );
});

test('only floor, food and heroes change, and never unsaid', () => {
  fc.assert(
    fc.property(anyDraft, (draft) => {
      const { maze, changes } = completeMaze(draft);
      const changed = [...draft.tiles].filter((mark, tile) => mark !== maze.tiles[tile]);
      expect(changed.join('')).toMatch(changes.length > 0 ? /^[ .oP]+$/ : /^$/);
    }),
  );
});
