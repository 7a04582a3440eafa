import { expect, test } from 'vitest';
import { gameIn, hold } from '../../../tests/support/games';
import { seconds } from '../../rules/units';
import { WISPS } from '../wisps/wisps';

test('a line follows through a secret passage', () => {
  const game = gameIn('#Pww1#.#1     #');
  const events = hold(game, 'right', seconds(2));
  expect(events).toContainEqual({ type: 'passage-taken', seat: 0, from: 4, tile: 8 });
  expect(WISPS.of(game).state.wisps.map(({ x }) => x)).toEqual([118, 111]);
});
