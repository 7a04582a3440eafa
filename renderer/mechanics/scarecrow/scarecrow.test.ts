import { expect, test } from 'vitest';
import { hold, until } from '../../../tests/support/games';
import {
  fightWith,
  keeperIn,
  makeSafe,
  poseKeeper,
  ringFrom,
  standHero,
  typesOf,
  YARD,
} from '../../../tests/support/keepers';
import { litIn, ofType } from '../../../tests/support/rings';
import { seconds } from '../../rules/units';
import { SCARECROW } from './scarecrow';

function hopsUntilStuck(drawing) {
  const game = makeSafe(fightWith(SCARECROW, { drawing, own: { hops: [3] } }));
  standHero(game, [4, 1]);
  const events = hold(game, null, seconds(15));
  const stances = ofType(events, 'keeper-moved').map(({ stance }) => stance);
  return stances.slice(0, stances.indexOf('down')).filter((it) => it === 'travelling').length;
}

test('his pole sticks on the third hop in bare ground, and on the first in corn', () => {
  expect([YARD, YARD.replace('#P    .', '#P  Y .')].map(hopsUntilStuck)).toEqual([3, 1]);
});

test('he shrugs off a flash while he is on his feet', () => {
  const game = makeSafe(fightWith(SCARECROW, { percent: 1 }));
  poseKeeper(game, 'hunting', [4, 4]);
  expect(typesOf(ringFrom(game, [1, 1]))).toContain('keeper-shrugged');
  expect(keeperIn(game).wounds).toBe(0);
});

test('he blows out the block that he sticks beside, so that it can be ringed again', () => {
  const game = makeSafe(fightWith(SCARECROW, { own: { hops: [1] } }));
  ringFrom(game, [1, 1]);
  until(game, () => keeperIn(game).stance === 'down');
  expect(litIn(game)).toEqual([]);
  ringFrom(game, [1, 1]);
  expect(keeperIn(game).wounds).toBe(1);
});
