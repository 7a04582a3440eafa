import { expect, test } from 'vitest';
import { ALWAYS_CHASE, gameIn, hold, mazeOf, until } from '../../../tests/support/games';
import { seconds } from '../units';
import { courseOf } from './course';
import { startNights } from './game';

const CORRIDOR = '#P          G#.w#';
const slows = (game, keys) =>
  hold(game, keys, seconds(3)).filter(({ type }) => type === 'time-slowed').length;

test('time slows before a ghost would hit, for longer than a person takes to react', () => {
  const game = gameIn(CORRIDOR, { tuning: ALWAYS_CHASE });
  until(game, () => game.slowUntil > 0, 'right');
  expect(until(game, () => game.phase === 'death', 'right')).toBeGreaterThan(seconds(0.3));
});

test('it does not for a ghost that only follows, nor for two players, nor on Nightmare', () => {
  expect(slows(gameIn(`#G P${' '.repeat(30)}#.w#`, { tuning: ALWAYS_CHASE }), 'right')).toBe(0);
  expect(slows(gameIn(CORRIDOR, { tuning: ALWAYS_CHASE, roles: ['hero', 'hero'] }), 'right')).toBe(
    0,
  );
  const nightmare = startNights(courseOf([mazeOf(CORRIDOR)], 'nightmare'), { seed: 1 });
  expect([slows(nightmare, 'right'), nightmare.lives]).toEqual([0, 2]);
});

test('it slows a hunter who does not pounce as much as everyone else', () => {
  const game = gameIn(`#P${' '.repeat(40)}#G#.w#`, { tuning: { hunterSpeed: 600 } });
  until(game, () => game.hunter?.state === 'hunting');
  const stepsIn = (ticks) => {
    const { x } = game.hunter;
    hold(game, null, ticks);
    return x - game.hunter.x;
  };
  const usual = stepsIn(60);
  game.slowUntil = game.clock + 61;
  expect(stepsIn(60) / usual).toBeCloseTo(game.tuning.mercy.percent / 100, 1);
});

test('a near miss is paid, but only so many times in a night', () => {
  const game = gameIn('#P    G#.w#', { tuning: { ...ALWAYS_CHASE, ghostSpeed: 0, mercy: null } });
  hold(game, null, 2);
  for (let tease = 0; tease < 12; tease++) {
    until(game, () => game.heroes[0].x >= 49, 'right');
    until(game, () => game.heroes[0].x <= 30, 'left');
  }
  expect(game).toMatchObject({ nearMisses: 12, score: 1000, lives: 3 });
});

test('a night with wisps begins with at least three lives, and a plain one with what is left', () => {
  const livesOnNight2 = (row) => {
    const game = startNights(courseOf([mazeOf(row), mazeOf(row)], 'normal'), { seed: 1 });
    game.lives = 1;
    until(game, () => game.night === 2, 'right');
    return game.lives;
  };
  expect(['#Pw.#', '#P .#'].map(livesOnNight2)).toEqual([3, 1]);
});
