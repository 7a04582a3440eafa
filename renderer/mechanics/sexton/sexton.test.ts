import { expect, test } from 'vitest';
import { until } from '../../../tests/support/games';
import {
  fightWith,
  keeperIn,
  makeSafe,
  ringFrom,
  typesOf,
  YARD,
} from '../../../tests/support/keepers';
import { seconds } from '../../rules/units';
import { hideoutOf, SEXTON } from './sexton';

function hidden() {
  const game = makeSafe(fightWith(SEXTON, { own: { huntTicks: 1, hideTicks: seconds(10) } }));
  until(game, () => keeperIn(game).stance === 'lurking');
  const [first] = hideoutOf(SEXTON.of(game)).tiles;
  const { width } = game.board.maze;
  return { game, x: (first % width) - 1, y: Math.floor(first / width) - 1 };
}

test('ringing the block that he hides in hurts him, and ringing the next does not', () => {
  const { game, x, y } = hidden();
  expect(typesOf(ringFrom(game, [x + 3, y]))).toContain('keeper-shrugged');
  expect(keeperIn(game).wounds).toBe(0);
  ringFrom(game, [x, y]);
  expect(keeperIn(game).wounds).toBe(1);
});

test('he comes out on ground that is marked first', () => {
  const { game } = hidden();
  until(game, () => keeperIn(game).stance === 'travelling');
  const { to, strikes } = keeperIn(game);
  expect(strikes[0].tiles).toContain((to.y / 10) * game.board.maze.width + to.x / 10);
});

test('a hand catches him, and then a flash from the next block hurts', () => {
  const drawing = YARD.replaceAll('#                     ##', '#+++++++++++++++++++++##');
  const game = makeSafe(
    fightWith(SEXTON, { drawing, own: { huntTicks: 36_000, heldTicks: 36_000 } }),
  );
  until(game, () => keeperIn(game).stance === 'down');
  ringFrom(game, [Math.min(16, 1 + 3 * Math.floor((keeperIn(game).body.x / 10 - 1) / 3)), 4]);
  expect(keeperIn(game).wounds).toBe(1);
});
