import { expect, test } from 'vitest';
import { mazeOf, until } from '../../../tests/support/games';
import { NIGHTS_ENGINE } from '../../modes/nights-mode';
import { courseOf } from '../../modes/plans';

test('a night with wisps begins with at least three lives, and a plain one with what is left', () => {
  const livesOnNight2 = (row) => {
    const game = NIGHTS_ENGINE.start(courseOf([mazeOf(row), mazeOf(row)], 'normal'), { seed: 1 });
    game.lives = 1;
    until(game, () => game.night === 2, 'right');
    return game.lives;
  };
  expect(['#Pw.#', '#P .#'].map(livesOnNight2)).toEqual([3, 1]);
});
