import { expect, test } from 'vitest';
import { until } from '../../../tests/support/games';
import { makeSafe, ringFrom, standHero, typesOf, YARD } from '../../../tests/support/keepers';
import { giveWisps, litIn, ofType, ringGameIn } from '../../../tests/support/rings';
import { SNUFFING } from './snuffing';

function snuffed() {
  const game = makeSafe(ringGameIn(YARD.replace('w##', 'N##'), { lines: [20] }));
  ringFrom(game, [1, 1]);
  ringFrom(game, [1, 4]);
  standHero(game, [16, 7]);
  until(game, () => typesOf(game.events).includes('block-snuffed'));
  return game;
}

test('Snuffer puts out the block that was lit first, sits for a while, and gets up', () => {
  const game = snuffed();
  expect([litIn(game), game.ghosts[0].state]).toEqual([[7], 'perched']);
  expect(until(game, () => game.ghosts[0].state === 'roaming')).toBe(SNUFFING.usual.sitTicks);
});

test('the block can be ringed again right through it, and that bites it', () => {
  const game = snuffed();
  game.heroes[0].safeUntil = 0;
  giveWisps(game, 12);
  expect(ofType(ringFrom(game, [1, 1]), 'ring-closed')).toMatchObject([{ bites: 1 }]);
  expect(game.lives).toBe(3);
});
