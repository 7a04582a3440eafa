import { expect, test } from 'vitest';
import { PILOTS } from '../../renderer/bot/pilots';
import { MODES } from '../../renderer/modes/registry';
import { seconds } from '../../renderer/rules/units';
import { setupOf, record } from '../support/recordings';
import { withStrolls } from './opening';
import { seedsFrom } from './seeds';

/** Of thirty seeds, the most whose heroes are on one spot six seconds into a night. */
function mostAlike(vary) {
  const spots = seedsFrom(1)(30).map((seed) => {
    const steer = vary(PILOTS.regular({ seed, seat: 0, mode: MODES.classic }), seed, 0);
    const { game } = record(setupOf({ seed }), seconds(6), (now) => [steer(now)]);
    return `${game.heroes[0].x},${game.heroes[0].y}`;
  });
  return Math.max(...spots.map((spot) => spots.filter((it) => it === spot).length));
}

test('most seeds play one opening, unless each begins with a stroll', () => {
  expect(mostAlike((steer) => steer)).toBeGreaterThan(15);
  expect(mostAlike(withStrolls)).toBeLessThan(6);
});
