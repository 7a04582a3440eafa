/** A hero may last only seconds, and has no time to gather a line: wisps come to make one up. */
import { tileAt } from '../../rules/movement';
import { squaredDistance } from '../../rules/targets';
import type { Hero } from '../../rules/world';
import { addSleeper, befriend, lengthOfLine, lineOf } from '../wisps/lines';
import type { Wisps } from '../wisps/state';
import { WISPS } from '../wisps/wisps';
import type { Turf } from './state';

/** No more are made for a maze that has too few. */
const MOST_MADE = 60;

/** All that a new hero lacks, at once and without a sound. */
export function musterLine({ world, tuning }: Turf): void {
  const [flock, hero] = [WISPS.of(world), world.heroes[0]!];
  const { members } = lineOf(flock, 'hero', hero.seat);
  while (members.length < tuning.leastLine) {
    const member = spareWisp(flock, hero);
    if (member === undefined) return;
    flock.state.wisps[member]!.state = 'following';
    members.push(member);
  }
}

export function regrowLine({ world, tuning }: Turf): void {
  const [flock, hero] = [WISPS.of(world), world.heroes[0]!];
  if (world.clock % tuning.regrowTicks !== 0) return;
  if (lengthOfLine(flock, hero.seat) >= tuning.leastLine) return;
  const member = spareWisp(flock, hero);
  if (member !== undefined) befriend(flock, hero, member, 'wisp-woke');
}

/** The nearest sleeper, or else one that has been saved, or else a new one. */
function spareWisp(flock: Wisps, hero: Hero): number | undefined {
  const { wisps } = flock.state;
  const [nearest] = wisps
    .filter(({ state }) => state === 'asleep')
    .sort((a, b) => squaredDistance(a, hero) - squaredDistance(b, hero));
  const spare = nearest ?? wisps.find(({ state }) => state === 'saved');
  if (spare) return wisps.indexOf(spare);
  return wisps.length < MOST_MADE
    ? addSleeper(flock, tileAt(flock.world.board.maze, hero))
    : undefined;
}
