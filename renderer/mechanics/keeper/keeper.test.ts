import { expect, test } from 'vitest';
import { hold, until } from '../../../tests/support/games';
import {
  fightWith,
  keeperIn,
  makeSafe,
  poseKeeper,
  ringFrom,
  typesOf,
} from '../../../tests/support/keepers';
import { litIn, ofType, restored } from '../../../tests/support/rings';
import { seconds } from '../../rules/units';
import { SCARECROW } from '../scarecrow/scarecrow';
import { KEEPER } from './keeper';
import { RISING_TICKS } from './stances';
import { woundsNeeded } from './wounds';

/** The scarecrow stands in for them all: any flash hurts him while he is down. */
const fight = (options?) => fightWith(SCARECROW, options);

function woundOnce(game, corner) {
  poseKeeper(game, 'down', corner);
  return ringFrom(game, corner);
}

test('a wound pays by the chain, and he reels too long for a second', () => {
  const game = fight({ reelTicks: 1000 });
  poseKeeper(game, 'down', [19, 7]);
  ringFrom(game, [1, 1]);
  expect(ofType(woundOnce(game, [4, 1]), 'keeper-hurt')).toMatchObject([{ points: 1000 }]);
  expect(typesOf(ringFrom(game, [4, 4]))).not.toContain('keeper-hurt');
  expect(keeperIn(game)).toMatchObject({ stance: 'reeling', wounds: 1 });
});

test('the end of a phase puts out every light, but only once the ring has been seen', () => {
  const game = makeSafe(fight({ phases: [1, 1] }));
  woundOnce(game, [1, 1]);
  expect([litIn(game), keeperIn(game).phase]).toEqual([[0], 0]);
  until(game, () => game.phase === 'surge');
  expect([litIn(game), keeperIn(game).phase]).toEqual([[], 1]);
});

test('the last wound wins the night, with sweets still uneaten', () => {
  const game = fight({ phases: [1] });
  expect(ofType(woundOnce(game, [1, 4]), 'keeper-fell')).toMatchObject([{ points: 10_000 }]);
  expect(game).toMatchObject({ phase: 'cleared', sweetsLeft: 1 });
  expect(restored(game).phase).toBe('cleared');
});

test('he is harmless while down and while he gets up, and then deadly', () => {
  const game = fight();
  poseKeeper(game, 'down', [1, 1], 30);
  expect(until(game, () => game.phase === 'death')).toBe(30 + RISING_TICKS);
  expect(ofType(game.events, 'hero-caught')).toMatchObject([{ by: 'keeper' }]);
});

test('a strike is marked for the whole of its warning before it hurts', () => {
  const game = fight({ attackTicks: 60, wakeTicks: 1 });
  poseKeeper(game, 'lurking', [20, 5]);
  until(game, () => keeperIn(game).strikes.length > 0);
  expect(until(game, () => game.phase === 'death')).toBe(KEEPER.usual.warnTicks);
});

test('a death leaves him his wounds, and sends him back to wake again', () => {
  const game = fight();
  woundOnce(game, [1, 1]);
  until(game, () => game.phase === 'ready');
  expect(keeperIn(game)).toMatchObject({ wounds: 1, stance: 'waking', strikes: [] });
});

test('he bears half as much again for each partner', () => {
  const needed = (roles) => woundsNeeded(KEEPER.of(fight({ roles })), 0);
  expect([['hero'], ['hero', 'hero'], Array(4).fill('hero')].map(needed)).toEqual([2, 3, 5]);
});

test('the oldest lights go out, so that there is always something to ring', () => {
  const game = fight();
  poseKeeper(game, 'down', [21, 7]);
  for (const y of [1, 4]) for (const x of [1, 4, 7, 10, 13]) ringFrom(game, [x, y]);
  hold(game, null, seconds(3));
  expect(litIn(game)).toHaveLength(8);
  expect(litIn(game)).not.toContain(0);
});
