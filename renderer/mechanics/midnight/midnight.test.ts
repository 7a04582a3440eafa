import { expect, test } from 'vitest';
import { gather, hourWith, pass, until, wispsIn, withoutCalls } from '../../../tests/support/hours';
import { seconds } from '../../rules/units';
import { WISPS } from '../wisps/wisps';
import { MIDNIGHT } from './midnight';

test.each([
  ['before the frenzy', 'stolen', 0],
  ['in the frenzy', 'following', seconds(271)],
])('%s, a wisp that a ghost touches is %s', (_, state, clock) => {
  const game = hourWith({ firstGhosts: 1 });
  game.clock = clock;
  game.heroes[0].safeUntil = clock + seconds(9);
  gather(game, 1);
  pass(game, 1);
  const wisp = wispsIn(game).find((it) => it.state === 'following');
  Object.assign(game.ghosts[0], { x: wisp.x, y: wisp.y, state: 'roaming', effort: 0 });
  pass(game, 1);
  expect(wisp.state).toBe(state);
});

test('the worth of a wisp stops rising, so that no line is a jackpot', () => {
  const game = hourWith({}, (plan) =>
    WISPS.tuned(withoutCalls(plan), () => ({ savePoints: 1, risesUpTo: 3 })),
  );
  gather(game, 5);
  until(game, 'midnight');
  const { score } = game;
  expect(until(game, 'save-ended').points).toBe(1 + 2 + 3 + 3 + 3);
  expect(game.score - score).toBe(12);
});

test('midnight saves the line, and the last split has it', () => {
  const game = hourWith({}, withoutCalls);
  until(game, 'frenzy-began');
  gather(game, 40);
  until(game, 'midnight');
  const { score } = game;
  pass(game, seconds(3));
  expect(game.phase).toBe('won');
  expect(game.score - score).toBe(820 * WISPS.of(game).tuning.savePoints);
  const { splits } = MIDNIGHT.of(game).state;
  expect([splits.length, splits.at(-1)]).toEqual([300, game.score]);
});
