import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mazeOf } from '../../tests/support/games';
import { anyDraft, drawingOf, told } from '../../tests/support/maze-files';
import { CLASSIC_MAZES } from '../modes/classic/mazes';
import { checkMaze } from './check';
import { completeMaze, isLacking } from './complete';

const MAZE = CLASSIC_MAZES[0];

test('a maze that lacks nothing is left alone', () => {
  expect(completeMaze(MAZE)).toEqual({ maze: MAZE, changes: [], obstacles: [] });
  expect(isLacking(MAZE, [])).toBe(false);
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

test('the hero takes bare floor before a sweet, and keeps clear of a ghost', () => {
  expect(completeMaze(mazeOf('#. ..... G#')).maze.tiles).toBe('#.P..... G#');
});

test('the hero goes into the maze, not the open ground round it', () => {
  const rows = drawingOf(MAZE).map((row) => `#${row.replace('P', ' ')}#`);
  const walled = ['#'.repeat(MAZE.width + 2), ...rows, '#'.repeat(MAZE.width + 2)];
  const field = '.'.repeat(MAZE.width + 6);
  const drawing = [field, field, ...walled.map((row) => `..${row}..`), field, field];
  const { maze } = completeMaze(mazeOf(drawing.join('\n')));
  expect(
    drawingOf(maze)
      .slice(3, -3)
      .map((row) => row.slice(3, -3))
      .join(''),
  ).toContain('P');
  expect(maze.tiles.match(/o/g)).toEqual(MAZE.tiles.match(/o/g));
});

test('food that is mostly out of reach is kept, and the maze is not called ready', () => {
  const draft = mazeOf('#P.#.o.#');
  const { maze, obstacles } = completeMaze(draft);
  expect(maze).toEqual(draft);
  expect(told(obstacles)[0]).toContain('out of reach (3 of 4), so none was removed');
});

test('at most half of the food is ever cleared, and whatever would change is offered', () => {
  fc.assert(
    fc.property(anyDraft, (draft) => {
      const { changes } = completeMaze(draft);
      const cleared = changes.find(({ key }) => key === 'problem.clearedFood')?.values.count ?? 0;
      expect(cleared * 2).toBeLessThanOrEqual(draft.tiles.replace(/[^.o]/g, '').length);
      if (changes.length > 0) expect(isLacking(draft, checkMaze(draft))).toBe(true);
    }),
    { numRuns: 500 },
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
