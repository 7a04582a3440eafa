import { expect, test } from 'vitest';
import { ALWAYS_CHASE, gameIn, hold, mazeOf, until } from '../../../tests/support/games';
import { NIGHTS_ENGINE } from '../../modes/nights-mode';
import { courseOf } from '../../modes/plans';
import { seconds } from '../../rules/units';
import { HUNTER } from '../hunter/hunter';
import { MERCY } from './mercy';

const CORRIDOR = '#P          G#.w#';
const slows = (game, keys) =>
  hold(game, keys, seconds(3)).filter(({ type }) => type === 'time-slowed').length;

test('time slows before a ghost would hit, for longer than a person takes to react', () => {
  const game = gameIn(CORRIDOR, { tuning: ALWAYS_CHASE });
  until(game, () => MERCY.of(game).state.slowUntil > 0, 'right');
  expect(until(game, () => game.phase === 'death', 'right')).toBeGreaterThan(seconds(0.3));
});

test('it does not for a ghost that only follows, nor for two players, nor on Nightmare', () => {
  expect(slows(gameIn(`#G P${' '.repeat(30)}#.w#`, { tuning: ALWAYS_CHASE }), 'right')).toBe(0);
  expect(slows(gameIn(CORRIDOR, { tuning: ALWAYS_CHASE, roles: ['hero', 'hero'] }), 'right')).toBe(
    0,
  );
  const nightmare = NIGHTS_ENGINE.start(courseOf([mazeOf(CORRIDOR)], 'nightmare'), { seed: 1 });
  expect([slows(nightmare, 'right'), nightmare.lives]).toEqual([0, 2]);
});

test('it slows a hunter who does not pounce as much as everyone else', () => {
  const game = gameIn(`#P${' '.repeat(40)}#G#.w#`, { mechanics: HUNTER.listed({ speed: 600 }) });
  until(game, () => HUNTER.of(game).state.hunter?.state === 'hunting');
  const stepsIn = (ticks) => {
    const { x } = HUNTER.of(game).state.hunter;
    hold(game, null, ticks);
    return x - HUNTER.of(game).state.hunter.x;
  };
  const usual = stepsIn(60);
  MERCY.of(game).state.slowUntil = game.clock + 61;
  expect(stepsIn(60) / usual).toBeCloseTo(MERCY.of(game).tuning.percent / 100, 1);
});
