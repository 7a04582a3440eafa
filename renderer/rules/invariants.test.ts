import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyMaze, anyPlay } from '../../tests/support/arbitraries';
import { cheapestCosts } from '../../tests/support/contract-moves';
import { gameIn } from '../../tests/support/games';
import { actorsOffTheLanes, GHOSTLY, moveCost, tilesUnder } from '../../tests/support/lanes';
import { tilesOfKind } from '../maze/maze';
import { HUNTER } from '../mechanics/hunter/hunter';
import { NIGHTS_ENGINE } from '../modes/nights-mode';
import { sendHome } from './crypt';
import { advanceNights, saveNights } from './nights';

const EVERYTHING = {
  builds: ['nimble', 'climber', 'heavy', 'plain'],
  mechanics: HUNTER.listed({ speed: 500 }),
};

test('nobody is ever in a wall or off the lanes', () => {
  fc.assert(
    fc.property(anyMaze, anyPlay, fc.nat(), (maze, play, seed) => {
      const game = gameIn(maze, { seed, ...EVERYTHING });
      HUNTER.of(game).state.dueAt = 0;
      const lostAt = play.findIndex(
        (commands) => (advanceNights(game, commands), actorsOffTheLanes(game).length > 0),
      );
      expect(lostAt).toBe(-1);
    }),
  );
});

test('eyes get home by a shortest way, from wherever they are bitten', () => {
  let journeys = 0;
  fc.assert(
    fc.property(anyMaze, fc.nat(), fc.nat(300), (maze, seed, wander) => {
      // At this speed eyes make one step a tick on level ground, so ticks count movement points.
      const game = gameIn(maze, { seed, tuning: { ghostSpeed: 300 } });
      game.heroes[0].safeUntil = Infinity;
      for (let i = 0; i < wander; i++) advanceNights(game, []);
      const ghost = game.ghosts.find(({ state }) => state === 'roaming');
      fc.pre(ghost !== undefined);

      const costs = cheapestCosts(maze, tilesOfKind(maze, 'G'), GHOSTLY);
      const [a, b] = tilesUnder(maze, ghost);
      const past = (ghost.x + ghost.y) % 10;
      const effort = past ? moveCost(maze, a, b, GHOSTLY) : 0;
      const shortest = Math.min(
        costs[a] * 10 + past * effort,
        costs[b] * 10 + (10 - past) * effort,
      );

      ghost.stride = 0;
      sendHome(game, ghost);
      let ticks = 0;
      for (; ghost.state === 'eyes' && ticks <= shortest; ticks++) advanceNights(game, []);
      expect(ticks).toBe(shortest);
      expect(maze.tiles[tilesUnder(maze, ghost)[0]]).toBe('G');
      if (ticks > 0) journeys++;
    }),
  );
  expect(journeys).toBeGreaterThan(100);
});

test('a ghost turns back only in a dead end or when its mode changes', () => {
  fc.assert(
    fc.property(anyMaze, fc.nat(), (maze, seed) => {
      const game = gameIn(maze, { seed, tuning: { waveTicks: [1], ghostSpeed: 500 } });
      game.heroes[0].safeUntil = Infinity;
      advanceNights(game, []);
      for (let tick = 0; tick < 500; tick++) {
        const before = game.ghosts.map((ghost) => ({ ...ghost }));
        advanceNights(game, []);
        for (const ghost of game.ghosts) {
          const { state, dir } = before[ghost.index];
          if (state !== 'roaming' || ghost.dir !== (dir + 2) % 4) continue;
          const [tile] = tilesUnder(maze, ghost);
          const exits = game.board.lanes.cost.slice(tile * 4, tile * 4 + 4).filter(Boolean);
          expect([ghost.x % 10, ghost.y % 10, exits.length]).toEqual([0, 0, 1]);
        }
      }
    }),
  );
});

test('the same seed and commands give the same game, even if saved and restored on the way', () => {
  fc.assert(
    fc.property(anyMaze, anyPlay, fc.nat(), fc.nat(), (maze, play, seed, pause) => {
      const straight = gameIn(maze, { seed, ...EVERYTHING });
      let resumed = gameIn(maze, { seed, ...EVERYTHING });
      for (const game of [straight, resumed]) HUNTER.of(game).state.dueAt = 0;
      play.forEach((commands, tick) => {
        if (tick === pause % play.length)
          resumed = NIGHTS_ENGINE.restore(resumed.course, saveNights(resumed));
        advanceNights(straight, commands);
        advanceNights(resumed, commands);
      });
      expect(JSON.stringify(saveNights(resumed))).toBe(JSON.stringify(saveNights(straight)));
    }),
  );
});
