import { expect, test } from 'vitest';
import { hold, until } from '../../../tests/support/games';
import {
  fightWith,
  keeperIn,
  makeSafe,
  poseKeeper,
  ringFrom,
  typesOf,
  YARD,
} from '../../../tests/support/keepers';
import { ofType, walk } from '../../../tests/support/rings';
import { seconds } from '../../rules/units';
import { DOWAGER } from './dowager';

test('she fans away a small ring, and is hurt by a great one', () => {
  const game = makeSafe(fightWith(DOWAGER, { percent: 1 }));
  poseKeeper(game, 'hunting', [4, 4]);
  expect(typesOf(ringFrom(game, [1, 1]))).toContain('keeper-shrugged');
  expect(typesOf(ringFrom(game, [1, 4], 6))).toContain('keeper-hurt');
});

test('a door that the hero has just swung floors her, and then a small ring will do', () => {
  const game = makeSafe(fightWith(DOWAGER, { drawing: YARD.replace('#P    .', '#P   X.') }));
  walk(game, 'r4 l4');
  poseKeeper(game, 'hunting', [7, 1]);
  until(game, () => keeperIn(game).stance === 'down', null, seconds(2));
  expect(typesOf(ringFrom(game, [1, 1]))).toContain('keeper-hurt');
});

test('she sweeps through a door that nobody has swung', () => {
  const game = fightWith(DOWAGER, { drawing: YARD.replace('#P    .', '#P   X.') });
  poseKeeper(game, 'hunting', [7, 1]);
  expect(ofType(hold(game, null, seconds(3)), 'hero-caught')).toMatchObject([{ by: 'keeper' }]);
});

test('she steps out of the portrait that is nearest the hero', () => {
  const drawing = YARD.replace('w##', 'w1#').replace('#P  ', '#P 1');
  const game = makeSafe(fightWith(DOWAGER, { drawing, own: { huntTicks: 1 } }));
  until(game, () => keeperIn(game).stance === 'travelling');
  expect(keeperIn(game).to).toEqual({ x: 30, y: 10 });
});
