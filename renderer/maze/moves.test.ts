/** Tables, routes and checks where moves are one-way or jump, against a plain search. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyTrialMaze } from '../../tests/support/arbitraries';
import { cheapestCosts } from '../../tests/support/contract-moves';
import { mazeOf } from '../../tests/support/games';
import { told } from '../../tests/support/maze-files';
import { boardOf } from './board';
import { checkMaze } from './check';
import { directionTable, wayFrom } from './direction-table';
import { tilesOfKind } from './maze';
import { costOf, lanesOf, leadsTo, WALKER } from './moves';
import { RouteFinder } from './route-finder';

const anyAbilities = fc.record({ climb: fc.nat(3), leap: fc.nat(3) });
const problemsIn = (drawing) => told(checkMaze(mazeOf(drawing)));
const everyTile = (maze) => Array.from(maze.tiles, (_, tile) => tile);

test('a direction table gives a cheapest way from every tile', () => {
  fc.assert(
    fc.property(anyTrialMaze, anyAbilities, (maze, abilities) => {
      const goals = [maze.tiles.indexOf('P'), maze.tiles.indexOf('.')];
      const lanes = lanesOf(maze, abilities);
      const table = directionTable(lanes, goals);
      const paidFrom = (tile) => {
        const way = wayFrom(table, tile);
        if (way === null) return goals.includes(tile) ? 0 : Infinity;
        return (costOf(lanes, tile, way) || NaN) + paidFrom(leadsTo(lanes, tile, way));
      };
      const cheapestFrom = (tile) => {
        const costs = cheapestCosts(maze, [tile], abilities);
        return Math.min(...goals.map((goal) => costs[goal]));
      };
      expect(everyTile(maze).map(paidFrom)).toEqual(everyTile(maze).map(cheapestFrom));
    }),
    { numRuns: 80 },
  );
});

test('every route is a cheapest one', () => {
  let jumps = 0;
  fc.assert(
    fc.property(anyTrialMaze, anyAbilities, (maze, abilities) => {
      const start = maze.tiles.indexOf('P');
      const finder = new RouteFinder(maze, lanesOf(maze, abilities));
      const routes = everyTile(maze).map((goal) => finder.find(start, goal).route);
      expect(routes.map((route) => route?.cost ?? Infinity)).toEqual(
        cheapestCosts(maze, [start], abilities),
      );
      jumps += routes.filter((route) =>
        route?.path.some((tile) => maze.tiles[tile] === '1'),
      ).length;
    }),
    { numRuns: 400 },
  );
  expect(jumps).toBeGreaterThan(100);
});

test('a route takes a tunnel that is open one way only', () => {
  const maze = mazeOf('.....P..>');
  expect(new RouteFinder(maze, lanesOf(maze, WALKER)).find(5, 0).route.cost).toBe(4);
});

test('outdoors is where the hero can get to, and a trap is any of it with no way back', () => {
  let trapped = 0;
  fc.assert(
    fc.property(anyTrialMaze, (maze) => {
      const [start] = tilesOfKind(maze, 'P');
      const costs = cheapestCosts(maze, [start]);
      const outdoors = everyTile(maze).filter((tile) => costs[tile] < Infinity);
      expect(boardOf(maze).outdoors).toEqual(outdoors);

      const traps = outdoors.filter((tile) => cheapestCosts(maze, [tile])[start] === Infinity);
      const reported = checkMaze(maze)
        .filter(({ key }) => key === 'problem.trap')
        .map(({ at }) => at.y * maze.width + at.x);
      expect(reported.length > 0).toBe(traps.length > 0);
      expect(traps).toEqual(expect.arrayContaining(reported));
      if (traps.length > 0) trapped++;
    }),
  );
  expect(trapped).toBeGreaterThan(10);
});

test.each([
  ['a stream that comes round again', 'P.>.'],
  ['a sweet beyond a passage', '#P1#1.#'],
  ['a second start that flows into the first one’s ground', '#P.<P#'],
])('a maze with %s is valid', (_, drawing) => {
  expect(problemsIn(drawing)).toEqual([]);
});

test.each([
  ['#P.>..#', 'The hero can get here, but never back to the start (column 3, row 0)'],
  ['#P.1#1#', 'The hero can get here, but never back to the start (column 5, row 0)'],
  ['#P.#P> #', 'The hero can get here, but never back to the start (column 5, row 0)'],
  ['#P<.#', 'The hero cannot reach this sweet (column 3, row 0)'],
  ['#P.1#', 'A passage has two ends, but this one has 1 (column 3, row 0)'],
  ['#P1.1.1#', 'A passage has two ends, but this one has 3 (column 6, row 0)'],
])('%s has one problem', (drawing, problem) => {
  expect(problemsIn(drawing)).toEqual([problem]);
});
