import { expect, test } from 'vitest';
import { hold, until } from '../../../tests/support/games';
import { fightWith, keeperIn, makeSafe, ringFrom } from '../../../tests/support/keepers';
import { litIn, ofType } from '../../../tests/support/rings';
import { seconds } from '../../rules/units';
import { MOTH } from './moth';

function baited() {
  const game = makeSafe(fightWith(MOTH, { own: { huntTicks: 1 } }));
  ringFrom(game, [4, 1]);
  until(game, () => keeperIn(game).stance === 'lurking');
  return game;
}

test('with nothing lit she comes over the walls for the hero', () => {
  const game = fightWith(MOTH);
  const events = hold(game, null, seconds(10));
  expect(ofType(events, 'hero-caught')).toMatchObject([{ by: 'keeper' }]);
  expect(ofType(events, 'keeper-moved').map(({ stance }) => stance)).not.toContain('lurking');
});

test('she settles on the block that was lit, and eats its light', () => {
  const game = baited();
  expect([keeperIn(game).body.x, litIn(game)]).toEqual([55, [1]]);
  hold(game, null, MOTH.usual.feedTicks);
  expect(litIn(game)).toEqual([]);
});

test('a ring beside her meal hurts her, and one across the maze does not', () => {
  const game = baited();
  ringFrom(game, [16, 4]);
  expect(keeperIn(game).wounds).toBe(0);
  ringFrom(game, [7, 1]);
  expect(keeperIn(game).wounds).toBe(1);
});
