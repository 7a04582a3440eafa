import { expect, test } from 'vitest';
import { hourWith, until } from '../../../tests/support/hours';
import { seconds } from '../../rules/units';
import { DARKNESS } from '../darkness/darkness';
import { DOORS } from '../doors/doors';

test('each bell brings its twist, and what it has woken stays', () => {
  const game = hourWith({ bells: ['graves', 'ghost', 'doors', 'darkness'] });
  const state = () => [
    game.clock / seconds(60),
    game.board.maze.tiles.includes('+'),
    game.ghosts.length,
    DOORS.of(game).state.doors.length > 0,
    DARKNESS.in(game) !== undefined,
  ];
  expect([state(), ...[1, 2, 3, 4].map(() => (until(game, 'bell-rang'), state()))]).toEqual([
    [0, false, 0, false, false],
    [1, true, 0, false, false],
    [2, true, 1, false, false],
    [3, true, 1, true, false],
    [4, true, 1, true, true],
  ]);
});
