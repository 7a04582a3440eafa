import { expect, test } from 'vitest';
import { gameIn, hold, until } from '../../../tests/support/games';
import { ofType } from '../../../tests/support/rings';
import { hitHero } from '../../rules/collisions';
import { award } from '../../rules/score';
import { EXTRA_LIFE_SCORE } from '../../rules/tuning';
import { EARNED_LIVES, nextLifeAt } from './earned-lives';

const MARKS = [2, 3, 4].map((it) => it * EXTRA_LIFE_SCORE);

function gameAt(score, lives = 3) {
  const carried = { lives, scores: [score, 0, 0, 0] };
  return gameIn('#P .#', { mechanics: EARNED_LIVES.listed({ marks: MARKS }), carried });
}

/** Returns how many lives were announced. */
function earn(game, points) {
  award(game, game.heroes[0], points);
  return ofType(hold(game, null, 5), 'extra-life').length;
}

test('each mark earns one life, once, even if two are passed together', () => {
  const game = gameAt(MARKS[0] - 2);
  const earned = [1, 1, 1, MARKS[2], MARKS[2]].map((points) => earn(game, points));
  expect([earned, game.lives]).toEqual([[0, 1, 0, 2, 0], 6]);
});

test('a score that a game begins with earns none', () => {
  const game = gameAt(MARKS[1]);
  expect([earn(game, 1), game.lives]).toEqual([0, 3]);
});

test('points that come after the last life has gone do not bring it back', () => {
  const game = gameAt(MARKS[0] - 1, 1);
  hitHero(game, game.heroes[0], 'ghost');
  expect(earn(game, 1)).toBe(0);
  until(game, () => game.phase === 'lost');
});

test('the next life is always that which comes next, the first of any game too', () => {
  const next = [0, EXTRA_LIFE_SCORE, ...MARKS].map((it) => nextLifeAt(EARNED_LIVES.of(gameAt(it))));
  expect(next).toEqual([EXTRA_LIFE_SCORE, ...MARKS, undefined]);
});
