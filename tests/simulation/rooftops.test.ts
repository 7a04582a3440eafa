/** Whole games go through the built command, which plays several times faster than source here. */
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ROOFTOP_MAZES } from '../../renderer/modes/rooftops/mazes';
import { boardOf } from '../../renderer/maze/board';
import { directionTable } from '../../renderer/maze/direction-table';
import { ROOFTOPS } from '../../renderer/modes/rooftops/mode';
import { BUILDS, CHOSEN_BUILDS } from '../../renderer/rules/builds';
import { DIFFICULTIES } from '../../renderer/rules/tuning';
import { bundled } from '../bench/bundled';
import { hallowmaze, jsonLines } from '../cli/hallowmaze';
import { legalMoves } from '../support/contract-moves';
import { drawingOf } from '../support/maze-files';
import { LONG } from '../support/long';

const FOLDER = 'assets/mazes/rooftops';
const FILES = readdirSync(FOLDER).sort();
/** In movement points: what a leap or a climb must save to count as a short cut. */
const WORTH_TAKING = 5;

const { safeTilesOf } = await bundled('tests/simulation/safe-tiles.ts');

const simulate = (options) =>
  jsonLines(hallowmaze(FOLDER, ...`simulate --mode rooftops --json ${options}`.split(' ')));
const winsOf = (games) => games.filter(({ outcome }) => outcome === 'won').length;

test('there are eight valid nights, each with four ghosts and four pumpkins', () => {
  const reports = jsonLines(hallowmaze(FOLDER, 'check', '--json', ...FILES));
  expect(reports).toHaveLength(8);
  for (const report of reports) {
    expect(report).toMatchObject({ ok: true, ghosts: 4, pumpkins: 4, problems: [] });
    expect(report.sweets).toBeGreaterThanOrEqual(170);
    expect(report.sweets).toBeLessThanOrEqual(240);
  }
});

test('the roofs begin at one level and end at three', () => {
  const tops = ROOFTOP_MAZES.map(({ heights }) => Math.max(...heights));
  expect(tops).toEqual([1, 2, 2, 3, 2, 1, 3, 3]);
});

describe.each(ROOFTOP_MAZES.map((maze, i) => [maze.name, maze, i + 1]))('%s', (_, maze, night) => {
  const { lanes, outdoors } = boardOf(maze);

  test('is symmetric and has no dead end for a walker', () => {
    for (const tiles of [maze.tiles, maze.heights]) {
      const rows = drawingOf({ ...maze, tiles });
      expect(rows.map((row) => [...row].reverse().join(''))).toEqual(rows);
    }
    expect(outdoors.filter((tile) => legalMoves(maze, tile).length < 2)).toEqual([]);
  });

  test.each(['nimble', 'climber'])('has short cuts for the %s, and no hideout', (build) => {
    const savings = outdoors.flatMap((from) => {
      const onFoot = directionTable(lanes, [from]).cost;
      return legalMoves(maze, from, BUILDS[build].abilities).map(([to, cost]) => {
        expect(outdoors).toContain(to);
        return to > from ? onFoot[to] - cost : 0;
      });
    });
    expect(savings.filter((saving) => saving >= WORTH_TAKING).length).toBeGreaterThanOrEqual(8);
  });

  // Played on its own a maze has the first night's pace, and no hunter to help the ghosts.
  test.each([...new Set([1, night])])('has no safe tile at the pace of night %i', LONG, (pace) => {
    for (const difficulty of DIFFICULTIES) {
      const safeTiles = safeTilesOf({ ...ROOFTOPS.courseFor({ difficulty }).plan(pace), maze });
      expect({ difficulty, safeTiles }).toEqual({ difficulty, safeTiles: [] });
    }
  });

  test.each(CHOSEN_BUILDS)('is finished by the bot as the %s', LONG, (build) => {
    expect(winsOf(simulate(`${FILES[night - 1]} --seed 1 --build ${build}`))).toBe(1);
  });
});

// A run that is won has finished every night at its own pace, all but the first with the hunter.
// How often it wins is in docs/maintainers/performance.md.
test.each(CHOSEN_BUILDS)('as the %s, the bot wins a whole run', LONG, (build) => {
  for (const difficulty of ['gentle', 'normal'])
    expect(winsOf(simulate(`--seed 1 --build ${build} --difficulty ${difficulty}`))).toBe(1);
});
