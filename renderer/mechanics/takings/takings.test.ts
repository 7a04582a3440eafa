import { expect, test } from 'vitest';
import { beCaught, darkBlocksIn, ring, withGhostAtRest } from '../../../tests/support/hours';
import { record, setupOf } from '../../../tests/support/recordings';
import { PILOTS } from '../../bot/pilots';
import { WITCHING } from '../../modes/witching/mode';
import { sourcesOf, TAKINGS } from './takings';

test('a whole game is accounted for, with only small change left to the sweets', () => {
  const pilot = PILOTS.regular({ seed: 1, seat: 0, mode: WITCHING });
  const { game } = record(setupOf({ mode: 'witching' }), Infinity, (it) => [pilot(it)]);
  const { sweets, ...others } = sourcesOf(TAKINGS.of(game).state, game.score);
  expect(Math.min(sweets, ...Object.values(others))).toBeGreaterThan(0);
  expect(sweets).toBeLessThan(game.score / 10);
});

test('a catch that breaks a chain is one mishap, with what the chain would have paid', () => {
  const game = withGhostAtRest();
  for (const block of darkBlocksIn(game, 0).slice(0, 2)) ring(game, block);
  beCaught(game);
  const { mishaps, earned, longestChain } = TAKINGS.of(game).state;
  const second = Math.floor(game.clock / 60);
  expect(mishaps).toEqual([{ second, kind: 'caught', lost: earned.rings }]);
  expect(longestChain).toBe(2);
});
