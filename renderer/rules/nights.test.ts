import { expect, test } from 'vitest';
import { gameIn, ghostOf, heroOf, hold, mazeOf, until } from '../../tests/support/games';
import { BAT } from '../mechanics/bat/bat';
import { NIGHTS_ENGINE } from '../modes/nights-mode';
import { tuningFor } from '../modes/pace';
import { courseOf } from '../modes/plans';
import { DIFFICULTIES, STARTING_LIVES } from './tuning';
import { seconds } from './units';

test('a sweet is worth 10 and a pumpkin 50, once', () => {
  const game = gameIn('#P.o.#.#');
  BAT.of(game).state.seen = 2;
  hold(game, 'right', seconds(1));
  hold(game, 'left', seconds(1));
  expect([game.score, game.sweetsLeft]).toEqual([70, 1]);
});

test('a death sends everyone back and leaves eaten sweets eaten; the third ends the game', () => {
  const game = gameIn('#P..      G..#');
  until(game, () => game.phase === 'death', 'right');
  const { sweetsLeft, score } = game;
  expect(sweetsLeft).toBe(2);
  until(game, () => game.phase === 'ready');
  expect([heroOf(game).x, ghostOf(game).x, ghostOf(game).mode]).toEqual([10, 100, 'crypt']);
  expect(game).toMatchObject({ sweetsLeft, score, lives: STARTING_LIVES - 1 });
  until(game, () => game.phase === 'lost');
  expect(game.lives).toBe(0);
});

test('clearing a maze brings the next night, and the last one wins', () => {
  const game = NIGHTS_ENGINE.start(courseOf([mazeOf('#P.#'), mazeOf('#P...#')], 'normal'), {
    seed: 1,
  });
  until(game, () => game.night === 2, 'right');
  expect(game).toMatchObject({ phase: 'ready', sweetsLeft: 3, score: 10 });
  expect(game.tuning.heroSpeed).toBe(850);
  until(game, () => game.phase === 'won', 'right');
  expect(game.night).toBe(2);
});

test('there is one extra life, at 10,000', () => {
  const game = gameIn(`#P..${' '.repeat(9)}#${'.'.repeat(20)}#`);
  game.score = 9990;
  const events = hold(game, 'right', seconds(1));
  expect(events.filter(({ type }) => type === 'extra-life')).toHaveLength(1);
  expect(game.lives).toBe(STARTING_LIVES + 1);
});

test('each difficulty has faster ghosts and a shorter fright than the last, on every night', () => {
  for (let night = 1; night <= 20; night++) {
    const [gentle, normal, nightmare] = DIFFICULTIES.map((level) => tuningFor(night, level));
    for (const [easier, harder] of [
      [gentle, normal],
      [normal, nightmare],
    ]) {
      expect(harder.ghostSpeed).toBeGreaterThan(easier.ghostSpeed);
      expect(harder.frightTicks).toBeLessThan(easier.frightTicks);
    }
  }
});
