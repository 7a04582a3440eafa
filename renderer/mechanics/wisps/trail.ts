/** A line of wisps stands on the steps that its leader took, so it is always on the lanes. */
import { gridDistance, type Point } from '../../maze/maze';
import { STEPS_PER_TILE, type Tenths } from '../../rules/units';
import { ROW, type WispFile, type Wisps } from './state';

/** A leader is bigger than a wisp, so the first keeps this much farther back. */
const HEADROOM: Tenths = 5;
/** A trail is kept long enough for this many more wisps to take their places at once. */
export const SPARE_PLACES = 2;
/** Anything farther in one tick is a tunnel, a passage or a new start. */
const LONGEST_WALK: Tenths = 9;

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
  const spare = trail.length - (HEADROOM + (members.length + SPARE_PLACES) * spacing);
  if (spare > 0) trail.splice(0, spare);
  members.forEach((member, rank) => {
    const crumb = trail[Math.max(0, trail.length - 1 - HEADROOM - (rank + 1) * spacing)];
    if (crumb !== undefined) Object.assign(state.wisps[member]!, placeOfCrumb(crumb));
  });
}
