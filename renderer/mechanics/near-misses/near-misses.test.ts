import { expect, test } from 'vitest';
import { ALWAYS_CHASE, hold, until } from '../../../tests/support/games';
import { gameWithout } from '../../../tests/support/games-without';
import { MERCY } from '../mercy/mercy';
import { NEAR_MISSES } from './near-misses';

test('a near miss is paid, but only so many times in a night', () => {
  const game = gameWithout([MERCY], '#P    G#.w#', { tuning: { ...ALWAYS_CHASE, ghostSpeed: 0 } });
  hold(game, null, 2);
  for (let tease = 0; tease < 12; tease++) {
    until(game, () => game.heroes[0].x >= 49, 'right');
    until(game, () => game.heroes[0].x <= 30, 'left');
  }
  expect(NEAR_MISSES.of(game).state.count).toBe(12);
  expect(game).toMatchObject({ score: 1000, lives: 3 });
});
