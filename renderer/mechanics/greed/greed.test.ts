import { expect, test } from 'vitest';
import { hold, until } from '../../../tests/support/games';
import { ringGameIn } from '../../../tests/support/rings';
import { seconds } from '../../rules/units';
import { GREED } from './greed';

const WALL = '#'.repeat(80);
const ROAD = [WALL, `#.P${' '.repeat(75)}G#`, WALL].join('\n');
const mechanics = GREED.listed({ beyond: 20, percentPerWisp: 2, mostPercent: 50 });

/** How far the ghost and the first hero go in two seconds, behind lines of those lengths. */
function runWith(...lines) {
  const game = ringGameIn(ROAD, { lines, mechanics });
  const [[hero], [ghost]] = [game.heroes, game.ghosts];
  until(game, () => ghost.state === 'roaming');
  const from = { ghost: ghost.x, hero: hero.x };
  hold(game, 'right', seconds(2));
  return { ghost: from.ghost - ghost.x, hero: hero.x - from.hero };
}

test.each([
  [20, 1],
  [30, 1.2],
  [45, 1.5],
  [90, 1.5],
])('a line of %i makes ghosts %f times as fast, and the hero no faster', (wisps, times) => {
  const [usual, laden] = [runWith(0), runWith(wisps)];
  expect(laden.ghost / usual.ghost).toBeCloseTo(times, 1.5);
  expect(laden.hero).toBe(usual.hero);
});

test('in a party it is the longest line that counts, and not their sum', () => {
  expect(runWith(15, 15).ghost).toBe(runWith(0, 0).ghost);
  expect(runWith(15, 30).ghost).toBe(runWith(30, 0).ghost);
});
