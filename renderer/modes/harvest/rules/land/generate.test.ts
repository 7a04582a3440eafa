import { expect, test } from 'vitest';
import { boardOf } from '../../../../maze/board';
import { checkMaze } from '../../../../maze/check';
import { reachesGoal } from '../../../../maze/direction-table';
import { pointAt } from '../../../../maze/maze';
import { exitsOf } from '../../../../maze/moves';
import { sceneryAt } from '../deposits';
import { SCENERIES, SEAMS } from '../kinds';
import { parcelsAround } from '../parcels';
import { generateLand } from './generate';

const LANDS = Array.from({ length: 12 }, (_, seed) => generateLand(seed));

test('a seed always gives the same land, and the next seed another', () => {
  expect(generateLand(3)).toEqual(LANDS[3]);
  expect(new Set(LANDS.map(({ maze }) => maze.tiles)).size).toBe(LANDS.length);
});

test('the land is a valid walled maze, all joined up, with no dead end', () => {
  for (const { maze, beacons, crypts } of LANDS) {
    const { outdoors, lanes, tunnelMouths, wayOut } = boardOf(maze);
    expect([maze.width, maze.height, checkMaze(maze), tunnelMouths]).toEqual([100, 100, [], []]);
    expect(outdoors).toHaveLength(maze.tiles.replace(/[#_G-]/g, '').length);
    expect(outdoors.filter((tile) => exitsOf(lanes, tile).length < 2)).toEqual([]);
    expect(beacons.filter((tile) => outdoors.includes(tile))).toHaveLength(5);
    expect(crypts.filter((tile) => reachesGoal(wayOut, tile))).toHaveLength(11);
  }
});

test('beacons are at least thirty parcels from each other and from the camp', () => {
  for (const { maze, beacons } of LANDS) {
    const places = [...beacons, maze.tiles.indexOf('P')].map((tile) => pointAt(maze, tile));
    const gaps = places.flatMap((a, i) =>
      places.slice(0, i).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
    );
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(30);
  }
});

test('every land has every scenery, rich patches of every seam, and a start near the camp', () => {
  for (const land of LANDS) {
    expect(new Set(land.scenery).size).toBe(SCENERIES.length);
    const nearCamp = parcelsAround(land.maze, land.maze.tiles.indexOf('P'), 5);
    for (const seam of SEAMS) {
      expect(land.grades[seam].replace(/[0-5]/g, '').length).toBeGreaterThan(20);
      if (seam.endsWith('deep')) continue;
      expect(nearCamp.some(([tile]) => Number(land.grades[seam][tile]) >= 4)).toBe(true);
    }
  }
});

test.each([
  ['water-surface', 'pond'],
  ['gas-deep', 'marsh'],
  ['ore-surface', 'hedges'],
])('%s is richest in %s', (seam, expected) => {
  const meanGrade = (scenery) => {
    const grades = LANDS.flatMap((land) =>
      [...land.grades[seam]].filter(
        (_, tile) => land.maze.tiles[tile] === '.' && sceneryAt(land, tile) === scenery,
      ),
    );
    return grades.reduce((sum, grade) => sum + Number(grade), 0) / grades.length;
  };
  const means = SCENERIES.map(meanGrade);
  expect(SCENERIES[means.indexOf(Math.max(...means))]).toBe(expected);
});
