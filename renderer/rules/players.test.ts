import { describe, expect, test } from 'vitest';
import {
  ALWAYS_CHASE,
  gameIn,
  ghostOf,
  heroOf,
  hold,
  mazeFile,
  until,
} from '../../tests/support/games';
import { parseHmaze } from '../formats/hmaze';
import { BAT } from '../mechanics/bat/bat';
import { getReady } from './chase';
import { hitHero } from './collisions';
import { isWithin, LEASH } from './leash';
import { advanceNights } from './nights';
import { leaversPoints, scoresToCarry } from './score';
import { POINTS, RETURN_TICKS, SAFE_TICKS, STARTING_LIVES } from './tuning';
import { seconds } from './units';

const YARD = `
  #############
  #P....G....P#
  #.####.####.#
  #...........#
  #############`;
const PAIR = { roles: ['hero', 'hero'] };

test('a second player drops in, scores apart, and drops out', () => {
  const game = gameIn('#....P....#.#');
  BAT.of(game).state.seen = 2;
  advanceNights(game, [{}, { join: 'hero' }]);
  hold(game, ['left', 'right'], 17);
  hold(game, ['left', 'left'], 16);
  expect(game.players.map(({ score }) => score)).toEqual([40, 20, 0, 0]);
  expect(game.score).toBe(60);
  advanceNights(game, [{ leave: true }, { leave: true }]);
  expect(game.heroes.map(({ seat }) => seat)).toEqual([1]);
});

test('together, play goes on and the caught hero returns, briefly safe, for a shared life', () => {
  const game = gameIn(YARD, PAIR);
  until(game, () => game.lives < STARTING_LIVES, [null, 'left']);
  expect(game.phase).toBe('playing');
  expect(until(game, () => game.heroes[1].caughtAt === null)).toBe(RETURN_TICKS);
  expect(heroOf(game, 1)).toMatchObject({ x: 110, y: 10 });

  Object.assign(game.ghosts[0], { x: 110, y: 10, effort: 0 });
  const lives = game.lives;
  expect(until(game, () => game.lives < lives)).toBe(SAFE_TICKS);
});

test('a newcomer starts from nothing, and the leaver’s points stay the team’s', () => {
  const game = gameIn('#....P....#.#', PAIR);
  hold(game, ['left', 'right'], 17);
  advanceNights(game, [{}, { leave: true }]);
  advanceNights(game, [{}, { join: 'hero', isNewcomer: true }]);
  expect([game.score, game.players[0].score, game.players[1].score]).toEqual([40, 20, 0]);
  expect(leaversPoints(game)).toBe(20);
  expect(scoresToCarry(game)).toEqual([40, 0, 0, 0]);
});

test.each([
  ['at once gives no', 1, 0],
  ['much later gives', seconds(10), SAFE_TICKS],
])('leaving and joining %s safe seconds', (_, away, safeTicks) => {
  const game = gameIn('#P #.#', PAIR);
  advanceNights(game, [{}, { leave: true }]);
  hold(game, null, away);
  const { clock } = game;
  advanceNights(game, [{}, { join: 'hero' }]);
  expect(game.heroes[1].safeUntil - clock).toBe(safeTicks);
});

describe('leaving and coming back', () => {
  /** Returns the safe ticks that the second seat comes back with. */
  function comeBack(game, away = seconds(10)) {
    advanceNights(game, [{}, { leave: true }]);
    hold(game, null, away);
    const { clock } = game;
    advanceNights(game, [{}, { join: 'hero' }]);
    return game.heroes[1].safeUntil - clock;
  }

  test('gives safe seconds once, and again only after everyone has lined up', () => {
    const game = gameIn('#P #.#', PAIR);
    expect([comeBack(game), comeBack(game), comeBack(game)]).toEqual([SAFE_TICKS, 0, 0]);
    getReady(game);
    expect(comeBack(game)).toBe(SAFE_TICKS);
  });

  test('neither mends a shield nor breaks one', () => {
    const game = gameIn('#P #.#', { ...PAIR, builds: ['heavy', 'heavy'] });
    comeBack(game, 1);
    expect(game.heroes[1].isTough).toBe(true);
    hitHero(game, game.heroes[1]);
    comeBack(game);
    expect(game.heroes[1].isTough).toBe(false);
  });

  test('does not get a caught hero up any sooner', () => {
    const game = gameIn('#P #.#', PAIR);
    hitHero(game, game.heroes[1]);
    const { tick } = game;
    while (game.heroes.length === 2) advanceNights(game, [{}, { leave: true }]);
    expect([game.tick - tick, game.lives]).toEqual([RETURN_TICKS + 1, STARTING_LIVES - 1]);
  });
});

describe('in a maze that scrolls', () => {
  const wall = '#'.repeat(60);
  const across = (row) => [wall, row, wall];
  const upright = (rows) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
  const [west, east] = [across(` P${'#'.repeat(56)}. `), across(` .${'#'.repeat(56)}P `)];
  const together = (rows) => gameIn(parseHmaze(mazeFile(rows)), PAIR);

  test.each([
    ['left', west],
    ['right', east],
    ['up', upright(west)],
    ['down', upright(east)],
  ])('heroes go %s through a tunnel together, whether one leads or both do', (dir, rows) => {
    for (const keys of [
      [dir, dir],
      [null, dir],
    ]) {
      const game = together(rows);
      until(game, () => game.phase === 'cleared', keys, seconds(2));
      expect(isWithin(LEASH, ...game.heroes)).toBe(true);
    }
  });

  test('a tunnel waits for a hero who is far from it', () => {
    const game = together(across(`${' '.repeat(12)}P${'#'.repeat(45)}. `));
    hold(game, ['left', null], seconds(5));
    expect(game.heroes.map(({ x }) => x)).toEqual([0, 120]);
    until(game, () => game.phase === 'cleared', ['left', 'left'], seconds(5));
  });
});

test('the last shared life ends the game', () => {
  const game = gameIn(YARD, PAIR);
  until(game, () => game.phase === 'lost');
  expect(game.lives).toBe(0);
});

test('a ghost goes for the nearer hero', () => {
  const game = gameIn('#P.......G...P#', { ...PAIR, tuning: ALWAYS_CHASE });
  hold(game, null, 2);
  expect(ghostOf(game).target).toEqual({ x: 130, y: 0 });
});

test('as in the first releases’ Versus, a player steers a ghost, and scores for a catch', () => {
  const game = gameIn(YARD, { roles: ['hero', 'ghost'] });
  hold(game, [null, 'down'], seconds(0.4));
  expect(ghostOf(game)).toMatchObject({ y: 30, seat: 1, target: null });
  until(game, () => game.phase === 'death', [null, 'left+up']);
  expect(game.players[1].score).toBe(POINTS.catch);
  expect(game.score).toBe(0);
  until(game, () => game.phase === 'playing');
  expect(ghostOf(game).seat).toBe(1);
});
