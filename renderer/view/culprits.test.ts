import { expect, test } from 'vitest';
import { gameIn, hold, until } from '../../tests/support/games';
import { isCulprit, throwOf } from './culprits';

function caughtIn(maze, keys) {
  const game = gameIn(maze);
  until(game, () => game.phase === 'death', keys);
  return game;
}

const HEAD_ON = `
  ###################
  #G.......P.......G#
  ###################`;

test('the ghost that made the catch, and no other, is the culprit all through the death', () => {
  const game = caughtIn(HEAD_ON, 'right');
  const culprits = () => game.ghosts.map((ghost) => isCulprit(game, ghost));
  expect(culprits()).toEqual([false, true]);
  hold(game, null, 110);
  expect(culprits()).toEqual([false, true]);
  until(game, () => game.phase !== 'death');
  expect(culprits()).toEqual([false, false]);
  expect(throwOf(game, game.heroes[0], [])).toEqual({ x: 0, y: 0 });
});

test('a hero is thrown clear of the ghost that caught it', () => {
  const game = caughtIn(HEAD_ON, 'right');
  expect(throwOf(game, game.heroes[0], []).x).toBeLessThan(-1.5);
});

test('a hero cornered at the edge is thrown aside, and not out of the maze', () => {
  const game = caughtIn(
    `
    #########
    #P.....G#
    #.#######
    #.#######
    #########`,
    'left',
  );
  const { x, y } = throwOf(game, game.heroes[0], []);
  expect(x).toBeCloseTo(0);
  expect(y).toBeGreaterThan(1.5);
});
