import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyMaze } from '../../tests/support/arbitraries';
import { cheapestCosts, legalMoves } from '../../tests/support/contract-moves';
import { mazeOf } from '../../tests/support/games';
import { lanesOf, WALKER } from './moves';
import { RouteFinder } from './route-finder';

const anyAbilities = fc.record({ climb: fc.nat(3), leap: fc.nat(4) });
const finderIn = (maze, abilities) => new RouteFinder(maze, lanesOf(maze, abilities));

test('every route is legal and costs what Dijkstra says, for any maze and ability', () => {
  let leaps = 0;
  fc.assert(
    fc.property(anyMaze, anyAbilities, (maze, abilities) => {
      const start = maze.tiles.indexOf('P');
      const finder = finderIn(maze, abilities);
      const routes = Array.from(maze.tiles, (_, goal) => finder.find(start, goal).route);
      expect(routes.map((route) => route?.cost ?? Infinity)).toEqual(
        cheapestCosts(maze, [start], abilities),
      );

      const paid = ({ path }) =>
        path.slice(1).reduce((sum, to, i) => {
          const moves = legalMoves(maze, path[i], abilities).filter(([tile]) => tile === to);
          return sum + Math.min(...moves.map(([, cost]) => cost));
        }, 0);
      const isSound = (route, goal) =>
        !route ||
        (route.path[0] === start && route.path.at(-1) === goal && paid(route) === route.cost);
      expect(routes.every(isSound)).toBe(true);
      leaps += routes.filter((route) => route?.ways.some((way) => way > 3)).length;
    }),
    { numRuns: 400 },
  );
  expect(leaps).toBeGreaterThan(100);
});

test('at every step the frontier is just the unexplored neighbours of what is explored', () => {
  fc.assert(
    fc.property(
      anyMaze,
      anyAbilities,
      fc.integer({ min: 1, max: 30 }),
      (maze, abilities, limit) => {
        const [start, goal] = [maze.tiles.indexOf('P'), maze.tiles.lastIndexOf('.')];
        const { explored, frontier } = finderIn(maze, abilities).find(start, goal, limit);
        const spreadFrom = [...explored].filter((tile) => tile !== goal);
        const seen = new Set(
          spreadFrom.flatMap((tile) => legalMoves(maze, tile, abilities).map(([to]) => to)),
        );
        expect(frontier.toSorted()).toEqual(
          [...seen].filter((tile) => !explored.includes(tile)).sort(),
        );
      },
    ),
  );
});

test('it heads for the goal instead of exploring everything', () => {
  const room = mazeOf(
    ['#'.repeat(22), ...Array(20).fill(`#${'.'.repeat(20)}#`), '#'.repeat(22)].join('\n'),
  );
  const { route, explored } = finderIn(room, WALKER).find(23, 22 * 20 + 20);
  expect([route.cost, explored.length]).toEqual([38, 39]);
});
