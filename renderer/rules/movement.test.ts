/** Play where moves are one-way or jump. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyPlay, anyTrialMaze } from '../../tests/support/arbitraries';
import { cheapestCosts, landing } from '../../tests/support/contract-moves';
import { ALWAYS_CHASE, gameIn, heroOf, hold, mazeOf, until } from '../../tests/support/games';
import { gameWithout } from '../../tests/support/games-without';
import { actorsOffTheLanes, GHOSTLY, moveCost, tilesUnder } from '../../tests/support/lanes';
import { createBot } from '../bot/bot';
import { Errand } from '../bot/errand';
import { checkMaze } from '../maze/check';
import { tilesOfKind } from '../maze/maze';
import { BAT } from '../mechanics/bat/bat';
import { CORN } from '../mechanics/corn/corn';
import { COVER } from '../mechanics/cover/cover';
import { CURRENTS } from '../mechanics/currents/currents';
import { DOORS } from '../mechanics/doors/doors';
import { GRAVES } from '../mechanics/graves/graves';
import { HUNTER } from '../mechanics/hunter/hunter';
import { PASSAGES } from '../mechanics/passages/passages';
import { PROWL } from '../mechanics/prowl/prowl';
import { sendHome } from './crypt';
import { turnBack } from './ghost-steering';
import { tileAhead, tileBehind } from './movement';
import { advanceNights } from './nights';
import { isOver } from './world';

/** Sweets out of reach are let be: they only keep the night from ending. */
const trapless = anyTrialMaze.filter((maze) =>
  checkMaze(maze).every(({ key }) => key !== 'problem.trap'),
);

const OF_PLACES = [CORN, COVER, CURRENTS, DOORS, GRAVES, PASSAGES, PROWL];

const MANOR = `
  #############
  #1...>>....2#
  #.###.#.###.#
  #o..#...#..o#
  ###^##-##v###
  #...#G G#...#
  #.#.#####.#.#
  #2..<.P.<..1#
  #############`;

test('the hero cannot enter a stream from below it', () => {
  const game = gameIn('#P <.#');
  hold(game, 'right', 60);
  expect(heroOf(game).x).toBe(20);
});

test('the hero turns round only once out of the stream', () => {
  const game = gameIn('#P>>  #.');
  until(game, () => heroOf(game).x > 10, 'right');
  hold(game, 'left', 120);
  expect(heroOf(game).x).toBe(40);
});

test('a late turn does not pull the hero back up a stream', () => {
  const game = gameIn('######\n#P > #\n## ###\n####.#');
  until(game, () => heroOf(game).x > 20, 'right');
  hold(game, 'down', 60);
  expect(heroOf(game)).toMatchObject({ x: 40, y: 10 });
});

test('a change of mode does not turn a ghost against a stream', () => {
  const game = gameIn('G>>>>>P.', { tuning: ALWAYS_CHASE });
  const [ghost] = game.ghosts;
  until(game, () => ghost.x === 24);
  turnBack(game, ghost);
  expect(ghost.dir).toBe(3);
});

test('a passage carries the hero on, and back on turning round', () => {
  const game = gameIn('#P1###1  #.');
  const [hero] = game.heroes;
  const ends = () => [tileBehind(game.board.maze, hero), tileAhead(game.board.maze, hero)];
  until(game, () => hero.x > 10, 'right');
  expect(ends()).toEqual([1, 6]);
  until(game, () => hero.x > 63, 'right');
  expect(ends()).toEqual([6, 7]);
  hold(game, 'left', 1);
  expect(ends()).toEqual([7, 2]);
  hold(game, 'left', 60);
  expect(hero.x).toBe(10);
});

test('two who enter a passage from its two ends meet, however they are timed', () => {
  for (let wait = 0; wait < 40; wait++) {
    const game = gameIn('#P  1#1    G#.', { tuning: ALWAYS_CHASE });
    const [[hero], [ghost]] = [game.heroes, game.ghosts];
    hold(game, null, wait);
    until(game, () => game.phase === 'death', 'right');
    expect(hero.x).toBeLessThanOrEqual(ghost.x);
  }
});

test('nobody is ever off the lanes or facing up a stream, and everyone uses passages', () => {
  const jumpers = new Set();
  fc.assert(
    fc.property(trapless, anyPlay, fc.nat(), (maze, play, seed) => {
      const builds = ['nimble', 'climber', 'heavy', 'plain'];
      const game = gameIn(maze, {
        seed,
        builds,
        tuning: { waveTicks: [40, 40, 40, 40, 40] },
        mechanics: HUNTER.listed({ speed: 500 }),
      });
      HUNTER.of(game).state.dueAt = 0;
      game.sweetsAtStart *= 4;
      const lostAt = play.findIndex((commands) => {
        const {
          heroes: [hero],
          ghosts: [ghost],
        } = game;
        const [{ bat }, { hunter }] = [BAT.of(game).state, HUNTER.of(game).state];
        const bound = Object.entries({ hero, ghost, bat, hunter }).flatMap(([who, actor]) =>
          actor?.effort ? [{ who, actor, to: tileAhead(maze, actor) }] : [],
        );
        advanceNights(game, commands);
        for (const { who, actor, to } of bound) {
          if (landing(maze, to) !== to && tileBehind(maze, actor) === to) jumpers.add(who);
        }
        return actorsOffTheLanes(game).length > 0;
      });
      expect(lostAt).toBe(-1);
    }),
  );
  expect([...jumpers].sort()).toEqual(['bat', 'ghost', 'hero', 'hunter']);
});

test('eyes get home by a shortest way that is open to them', () => {
  let journeys = 0;
  fc.assert(
    fc.property(trapless, fc.nat(), fc.nat(300), (maze, seed, wander) => {
      // At this speed eyes make one step a tick on level ground, so ticks count movement points.
      const game = gameWithout(OF_PLACES, maze, { seed, tuning: { ghostSpeed: 300 } });
      game.heroes[0].safeUntil = Infinity;
      for (let i = 0; i < wander; i++) advanceNights(game, []);
      const ghost = game.ghosts.find(({ state }) => state === 'roaming');
      fc.pre(ghost !== undefined);

      const home = (tile) => {
        const costs = cheapestCosts(maze, [tile], GHOSTLY);
        return 10 * Math.min(...tilesOfKind(maze, 'G').map((start) => costs[start]));
      };
      const via = (from, onto, steps) =>
        home(landing(maze, onto)) + steps * moveCost(maze, from, landing(maze, onto), GHOSTLY);
      const [a, b] = tilesUnder(maze, ghost);
      const past = (ghost.x + ghost.y) % 10;
      const shortest = past ? Math.min(via(b, a, past), via(a, b, 10 - past)) : home(a);
      fc.pre(shortest < Infinity && Math.min(maze.width, maze.height) > 2);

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

test('eyes with no way home revive where they are', () => {
  const game = gameIn('#G>  P #.');
  const [ghost] = game.ghosts;
  until(game, () => ghost.x === 34);
  sendHome(game, ghost);
  until(game, () => ghost.state === 'reviving');
  expect(ghost.x).toBe(40);
});

test('click-to-go gets to every tile that can be reached', () => {
  fc.assert(
    fc.property(trapless, fc.nat(), (withGhosts, pick) => {
      const maze = { ...withGhosts, tiles: withGhosts.tiles.replaceAll('G', ' ') };
      const game = gameIn(maze);
      game.sweetsLeft = Infinity;
      const [hero] = game.heroes;
      const goal = game.board.outdoors[pick % game.board.outdoors.length];
      const errand = new Errand(goal);
      for (let command, ticks = 0; (command = errand.commandFor(game, hero)); ticks++) {
        if (ticks > 3000) throw new Error('The hero never arrived');
        advanceNights(game, [command]);
      }
      expect(tilesUnder(maze, hero)).toEqual([goal, goal]);
    }),
    { numRuns: 400 },
  );
});

test('click-to-go stops on a tile that the hero has only just left', () => {
  const game = gameIn('#P    #.');
  const [hero] = game.heroes;
  until(game, () => hero.x > 20, 'right');
  const errand = new Errand(2);
  for (let i = 0; i < 60; i++) advanceNights(game, [errand.commandFor(game, hero) ?? {}]);
  expect(hero).toMatchObject({ x: 20, effort: 0 });
});

function playedByBot(maze, seed) {
  const game = gameIn(maze, { seed });
  const bot = createBot(0);
  while (!isOver(game) && game.tick < 20_000) advanceNights(game, [bot(game)]);
  return game.phase;
}

test('with no ghosts, the bot clears any valid maze', () => {
  fc.assert(
    fc.property(trapless, (maze) => {
      const costs = cheapestCosts(maze, [maze.tiles.indexOf('P')]);
      const tiles = maze.tiles.replace(/[.oG]/g, (mark, tile) =>
        mark !== 'G' && costs[tile] < Infinity ? mark : ' ',
      );
      fc.pre(tiles.includes('.'));
      expect(playedByBot({ ...maze, tiles }, 1)).toBe('won');
    }),
    { numRuns: 400 },
  );
});

test('the bot beats ghosts among streams and passages', () => {
  const maze = mazeOf(MANOR);
  expect(checkMaze(maze)).toEqual([]);
  const wins = [1, 2, 3, 4, 5, 6, 7, 8].filter((seed) => playedByBot(maze, seed) === 'won');
  expect(wins.length).toBeGreaterThanOrEqual(7);
});
