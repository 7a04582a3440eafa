import { describe, expect, test } from 'vitest';
import { ALWAYS_CHASE, ghostOf, heroOf, until } from '../../../tests/support/games';
import { gameWithout } from '../../../tests/support/games-without';
import { seconds } from '../../rules/units';
import { MERCY } from '../mercy/mercy';

describe('a revolving door', () => {
  const hall = () => gameWithout([MERCY], '#G    PX  #.#', { tuning: ALWAYS_CHASE });

  test('lets a hero through, and turns the ghost behind away', () => {
    const game = hall();
    const xs = [];
    until(game, () => xs.push(ghostOf(game).x) > seconds(4), 'right');
    expect([heroOf(game).x, Math.max(...xs), game.lives]).toEqual([90, 60, 3]);
  });

  test('turns by itself in the end, so that nowhere behind it is safe', () => {
    const game = hall();
    expect(until(game, () => game.phase === 'death', 'right')).toBeGreaterThan(seconds(5));
  });
});
