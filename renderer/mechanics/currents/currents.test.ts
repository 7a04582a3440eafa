import { describe, expect, test } from 'vitest';
import { gameIn, heroOf, hold, until } from '../../../tests/support/games';
import { seconds } from '../../rules/units';

describe('a current', () => {
  const ticksAlong = (row) => {
    const game = gameIn(row);
    return until(game, () => heroOf(game).x === 110, 'right');
  };

  test('is fast with the stream, through the sweets on it too', () => {
    expect(ticksAlong('#P>.>.>.>.>>#.w#') / ticksAlong('#P..........#.w#')).toBeCloseTo(
      1 / 1.65,
      1,
    );
  });

  test('is closed against it', () => {
    const game = gameIn('#P<.#');
    hold(game, 'right', seconds(1));
    expect(heroOf(game).x).toBe(10);
  });

  test('takes a hero round its bends', () => {
    const game = gameIn('#P>v#\n###v#\n#. <#\n#####');
    hold(game, 'right', 2);
    until(game, () => game.sweetsLeft === 0);
    expect(heroOf(game)).toMatchObject({ x: 10, y: 20 });
  });
});
