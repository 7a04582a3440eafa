import { expect, test } from 'vitest';
import { gameIn, heroOf, hold, until } from '../../../tests/support/games';
import { seconds } from '../../rules/units';
import { BAT } from './bat';

const batIn = (game) => BAT.of(game).state.bat;

test('the bat comes at 30% and 70% eaten, and is worth the night’s points', () => {
  const game = gameIn(`#P${'.'.repeat(100)}#`);
  until(game, () => batIn(game) !== null, 'right');
  expect(game.sweetsLeft).toBe(70);
  Object.assign(batIn(game), { x: heroOf(game).x + 3 });
  hold(game, 'right', 1);
  expect([batIn(game), game.score]).toEqual([null, 400]);
  until(game, () => batIn(game) !== null, 'right');
  expect(game.sweetsLeft).toBe(30);
});

test('an uneaten bat flies off', () => {
  const game = gameIn(`#P...${' '.repeat(400)}#.#`);
  until(game, () => batIn(game) !== null, 'right');
  batIn(game).x = 3900;
  expect(until(game, () => batIn(game) === null, 'left')).toBe(seconds(11));
});
