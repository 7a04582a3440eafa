import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mazeOf } from '../../../../tests/support/games';
import { paletteOf, THEMES } from '../../../art/themes';
import { generateMaze } from '../../../maze/generator/generate';
import { traceWalls, wallsOf } from '../../../maze/wall-outline';
import { ARCADE_MAZES } from '../../../modes/arcade/nights';
import { CLASSIC_MAZES } from '../../../modes/classic/mazes';
import { LAMPLIGHT, moonlight } from './light';
import { loadMaterial, materialOf } from './loading';
import { spotsAlong } from './walls';

const channelsOf = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

async function materialFor(maze) {
  await loadMaterial(maze);
  return materialOf(maze);
}

test('every night of Arcade has a material, there are six, and Classic has none', async () => {
  const materials = await Promise.all(ARCADE_MAZES.map(materialFor));
  expect(materials).not.toContain(undefined);
  expect(new Set(materials).size).toBe(6);
  expect(CLASSIC_MAZES.filter((maze) => materialOf(maze) || loadMaterial(maze))).toEqual([]);
});

test("a player's maze in a neon theme is built of its place's material once it has wisps", async () => {
  expect(await materialFor(mazeOf('#P..#'))).toBeUndefined();
  expect(await materialFor(mazeOf('#Pw.#'))).toBe(await materialFor(ARCADE_MAZES[0]));
  expect(await materialFor(mazeOf('#PwH.#', '000011'))).toBeUndefined();
});

test.each(THEMES)(
  'grey stone is warmer and brighter by lamplight than by the moon of %s',
  (theme) => {
    const [cold, warm] = [moonlight(paletteOf(theme, false)), LAMPLIGHT].map((light) =>
      channelsOf(light('#808080')),
    );
    expect(warm[0] - warm[2]).toBeGreaterThan(cold[0] - cold[2] + 50);
    expect(warm[0] + warm[1]).toBeGreaterThan(cold[0] + cold[1]);
  },
);

test('a piece of a maze has the same trims as the whole has there, so chunks meet without a seam', () => {
  const maze = generateMaze({ seed: 1 });
  const isWall = wallsOf(maze);
  const corner = fc.record({ x: fc.nat(maze.width), y: fc.nat(maze.height) });
  const trimsIn = (shown, margin) => {
    const traced = {
      x: shown.x - margin,
      y: shown.y - margin,
      width: shown.width + 2 * margin,
      height: shown.height + 2 * margin,
    };
    const spots = spotsAlong(
      traceWalls(isWall, traced),
      ['back', 'front', 'flank', 'foot'],
      0.5,
      shown,
    );
    return [...spots].map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).sort();
  };
  expect(trimsIn({ x: 0, y: 0, width: 7, height: 7 }, 3).length).toBeGreaterThan(20);
  fc.assert(
    fc.property(corner, (at) => {
      const shown = { ...at, width: 7, height: 7 };
      expect(trimsIn(shown, 3)).toEqual(trimsIn(shown, maze.width + 1));
    }),
    { seed: 1, numRuns: 40 },
  );
});
