/** A line of wisps stands on the steps that its leader took, so it is always on the lanes. */
import { gridDistance, type Point } from '../../maze/maze';
import { STEPS_PER_TILE, type Tenths } from '../../rules/units';
import { ROW, type WispFile, type Wisps } from './state';

/** A leader is bigger than a wisp, so the first keeps this much farther back. */
const HEADROOM: Tenths = 5;
/** A trail is kept long enough for this many more wisps to take their places at once. */
export const SPARE_PLACES = 2;
/** Anything farther in one tick is a tunnel, a passage or a new start. */
export const LONGEST_WALK: Tenths = 9;

export function placeOfCrumb(crumb: number): Point {
  return { x: crumb % ROW, y: Math.floor(crumb / ROW) };
}

/** Adds each step from the end of the trail to where the leader is now. */
export function extendTrail(trail: number[], to: Point): void {
  const last = trail.at(-1);
  let { x, y } = last === undefined ? to : placeOfCrumb(last);
  if (last === undefined || gridDistance(to, { x, y }) > LONGEST_WALK) {
    trail.push(to.y * ROW + to.x);
    return;
  }
  while (x !== to.x || y !== to.y) {
    // Round a corner, the way goes through the centre of the tile.
    const goesAcross =
      x !== to.x && y % STEPS_PER_TILE === 0 && (x % STEPS_PER_TILE !== 0 || y === to.y);
    if (goesAcross || y === to.y) x += Math.sign(to.x - x);
    else y += Math.sign(to.y - y);
    trail.push(y * ROW + x);
  }
}

/** Stands the members on the trail, and forgets all but a little more of it than they need. */
export function lineUpWisps({ tuning, state }: Wisps, { members, trail }: WispFile): void {
  const { spacing } = tuning;
  forget(trail, trail.length - (HEADROOM + (members.length + SPARE_PLACES) * spacing));
  if (trail.length === 0) return;
  for (let rank = 0; rank < members.length; rank++) {
    const crumb = trail[Math.max(0, trail.length - 1 - HEADROOM - (rank + 1) * spacing)]!;
    const wisp = state.wisps[members[rank]!]!;
    wisp.x = crumb % ROW;
    wisp.y = (crumb / ROW) | 0;
  }
}

/** Takes so many off the front. For the few of one tick, `shift` is much quicker than `splice`. */
export function forget(oldestFirst: number[], count: number): void {
  if (count > LONGEST_WALK) oldestFirst.splice(0, count);
  else for (let i = 0; i < count; i++) oldestFirst.shift();
}
