import { expect, test } from 'vitest';
import {
  beCaught,
  gather,
  until,
  wispsIn,
  withGhostAtRest,
  withoutCalls,
} from '../../../tests/support/hours';
import { wispFaultIn } from '../../../tests/support/wisps';
import { hitHero } from '../../rules/collisions';
import { addSleeper, enthral, heldBy } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';
import { GETTING_UP } from './getting-up';

test('a catch costs seconds but no life, and stops nothing', () => {
  const game = withGhostAtRest();
  const [hero] = game.heroes;
  const [{ x, y }, { lives, clock }] = [hero, game];
  beCaught(game);
  expect([game.phase, game.lives]).toEqual(['playing', lives]);
  expect(until(game, 'hero-arrived').at).toEqual({ x, y });
  expect(game.clock - clock).toBe(1 + GETTING_UP.usual.downTicks);
  hitHero(game, hero, 'ghost');
  expect(hero.caughtAt).toBe(null);
});

test.each([
  ['flees for good', true, 0],
  ['lies down on the spot', false, 9],
])('the line %s, and a thief keeps what it held', (_, losesLine, left) => {
  const game = withGhostAtRest((plan) =>
    GETTING_UP.tuned(withoutCalls(plan), () => ({ losesLine })),
  );
  const flock = WISPS.of(game);
  const countAsleep = () => wispsIn(game).filter(({ state }) => state === 'asleep').length;
  const asleep = countAsleep();
  gather(game, 9);
  enthral(flock, 0, addSleeper(flock, game.board.heroStarts[0]));
  const held = wispsIn(game).at(-1);
  beCaught(game);
  expect(countAsleep() - asleep).toBe(left);
  expect(game.events.find(({ type }) => type === 'wisps-fled')?.places.length ?? 0).toBe(9 - left);
  expect(wispsIn(game)[heldBy(flock, 0)[0]]).toBe(held);
  expect(wispFaultIn(game)).toBeUndefined();
});
