import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ROOFTOP_MAZES } from '../../renderer/modes/rooftops/mazes';
import { cheapestCosts, legalMoves } from '../support/contract-moves';
import { drawingOf } from '../support/maze-files';
import { hallowmaze, jsonLines } from './hallowmaze';

const folder = mkdtempSync(join(tmpdir(), 'hallowmaze-route-'));
afterAll(() => rmSync(folder, { recursive: true }));

function route(tiles, heights, options) {
  const maze = { format: 'hallowmaze/maze', version: 1, name: 'Test', tiles, heights };
  writeFileSync(join(folder, 'test.hmaze'), JSON.stringify(maze));
  return hallowmaze(folder, 'route', 'test.hmaze', ...options.split(' '));
}

/** One row between two walls. Its ends lead to each other if both are open. */
function routeAlong(row, heights, options) {
  const [wall, ground] = ['#', '0'].map((mark) => mark.repeat(row.length));
  return route([wall, row, wall], [ground, heights, ground], options);
}

test.each([
  ['a walk', '#P..#', '00000', '', 2],
  ['a ladder at the foot of two levels', '#PH.#', '00020', '', 6],
  ['a ladder at the top of them', '#PH.#', '00220', '', 6],
  ['a ladder, even for a climber', '#PH.#', '00020', '--climb 3', 6],
  ['a ledge, for a walker', '#P..#', '00010', '', null],
  ['a ledge, for a climber', '#P..#', '00020', '--climb 2', 8],
  ['a ledge too high', '#P..#', '00020', '--climb 1', null],
  ['a gap, for a walker', '#P_.#', '00000', '', null],
  ['a gap, for a leaper', '#P_.#', '00000', '--leap 1', 2],
  ['a gap too wide', '#P__.#', '000000', '--leap 1', null],
  ['a gap and lower ground', '#P_ .#', '011010', '--leap 2', 3],
  ['a leap to another height', '#P_.#', '01000', '--leap 2 --climb 3', null],
  ['a leap over a wall', '#P#.#', '01010', '--leap 2', null],
  ['a door', '#P-.#', '01010', '--leap 2 --climb 3', null],
  ['a tunnel', ' P#. ', '00000', '', 3],
  ['a leap across the edge', '_P#._', '00000', '--leap 2', null],
])('%s', (_, row, heights, abilities, cost) => {
  const ends = `--from 1,1 --to ${row.length - 2},1`;
  for (const options of [ends, ends.replace(/from(.*)--to/, 'to$1--from')]) {
    const run = routeAlong(row, heights, `${options} --json ${abilities}`.trim());
    expect(jsonLines(run)).toMatchObject([{ cost }]);
    expect(run.status).toBe(cost === null ? 1 : 0);
  }
});

test('the line has the path from start to goal, and two counts', () => {
  const [line] = jsonLines(routeAlong('#P_..#', '000000', '--from 1,1 --to 4,1 --leap 1 --json'));
  expect(line).toEqual({
    cost: 3,
    path: [1, 3, 4].map((x) => [x, 1]),
    explored: expect.any(Number),
    frontier: expect.any(Number),
  });
});

test('staying put costs nothing, but not inside a wall', () => {
  const stay = (at) => jsonLines(routeAlong('#P.#', '0000', `--from ${at} --to ${at} --json`))[0];
  expect(stay('1,1')).toMatchObject({ cost: 0, path: [[1, 1]] });
  expect(stay('0,1')).toMatchObject({ cost: null, path: [] });
});

test.each([
  [0, 0],
  [0, 2],
  [3, 0],
  [1, 1],
])('across the last night, climbing %i and leaping %i, it is legal and cheapest', (climb, leap) => {
  const maze = ROOFTOP_MAZES.at(-1);
  const heights = drawingOf({ ...maze, tiles: maze.heights });
  const options = `--from 1,19 --to 31,1 --climb ${climb} --leap ${leap} --json`;
  const [{ cost, path }] = jsonLines(route(drawingOf(maze), heights, options));
  const tiles = path.map(([x, y]) => y * maze.width + x);
  const costs = tiles
    .slice(1)
    .map((to, i) => new Map(legalMoves(maze, tiles[i], { climb, leap })).get(to));
  expect([path[0], path.at(-1)].join(' ')).toBe('1,19 31,1');
  expect(costs.reduce((sum, one) => sum + one)).toBe(cost);
  expect(cheapestCosts(maze, [tiles[0]], { climb, leap })[tiles.at(-1)]).toBe(cost);
});

test.each([
  ['--from 1,1', 2, '--to'],
  ['--from 1 --to 3,1', 2, 'a column and a row'],
  ['--from 1,1 --to 3,1 --leap -1', 2, 'at least 0'],
  ['--from 1,1 --to 3,1 --climb high', 2, 'whole number'],
  ['--from 1,1 --to 9,1', 1, /test\.hmaze.*outside the maze/],
  ['--from 1,1 --to 3,1', 1, /test\.hmaze.*no way/],
  ['--from 1,1 --to 2,1', 1, /test\.hmaze.*a gap/],
])('route %s exits with %i and says why', (options, status, cause) => {
  const run = routeAlong('#P_.#', '00000', options);
  expect(run).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(cause) });
  expect(run.stderr).not.toMatch(/^\s+at /m);
});
