/**
 * Every life on a maze begins alike, ghosts steer by rule, and a pilot leaves its usual way only by
 * a rare slip. Left alone, most seeds play one opening and share its luck. So each life that is
 * measured begins with a short stroll of the seed's own.
 */
import type { Pilot } from '../../renderer/bot/pilots';
import { DIRECTIONS } from '../../renderer/maze/direction';
import { createRandom, pick, randomBelow, scramble } from '../../renderer/maze/random';
import { seconds } from '../../renderer/rules/units';

const LONGEST_STROLL = seconds(2);
const MEAN_HOLD_TICKS = seconds(0.25);

export function withStrolls(steer: Pilot, seed, seat) {
  const random = createRandom(scramble(seed) + seat);
  let [until, dir] = [0, undefined];
  const isStrolling = ({ clock }) => clock < until;
  const pilot: Pilot = (game) => {
    // Asked all the while, so that it has been watching when it takes over.
    const command = steer(game);
    if (game.phase === 'ready') until = game.clock + randomBelow(random, LONGEST_STROLL);
    if (!isStrolling(game)) return command;
    if (dir === undefined || randomBelow(random, MEAN_HOLD_TICKS) === 0)
      dir = pick(random, DIRECTIONS);
    return { dir };
  };
  return Object.assign(pilot, { isStrolling });
}
