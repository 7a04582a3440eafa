import { expect, test } from 'vitest';
import { mazeOf } from '../../tests/support/games';
import { generateMaze } from '../maze/generator/generate';
import { pointAt } from '../maze/maze';
import { firstEnds } from './lab-ends';

test('the lab opens on the longest walk from the hero, or else from a sweet', () => {
  expect(['#..P.#', '# #...#', '####'].map((row) => firstEnds(mazeOf(row)))).toEqual([
    { start: 3, goal: 1 },
    { start: 3, goal: 5 },
    null,
  ]);
});

test('in a maze that scrolls, both ends fit in the view', () => {
  const maze = generateMaze({ seed: 1, width: 96, height: 96 });
  const [start, goal] = Object.values(firstEnds(maze)).map((tile) => pointAt(maze, tile));
  expect(goal).not.toEqual(start);
  expect(Math.abs(goal.x - start.x)).toBeLessThan(15);
  expect(Math.abs(goal.y - start.y)).toBeLessThan(7);
});
