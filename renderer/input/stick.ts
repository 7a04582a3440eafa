import { DOWN, isHorizontal, LEFT, RIGHT, UP, type Direction } from '../maze/direction';

/** Each pair of thresholds is hysteresis: it takes more to begin a thing than to keep it up. */
const PUSHED = { begin: 0.5, keep: 0.35 };
/** The smaller axis as a share of the larger. */
const DIAGONAL = { begin: 0.65, keep: 0.5 };
/** How much larger the other axis has to be to take the lead. */
const OVERTAKE = 1.25;

export const STICK_DEAD_ZONE = PUSHED.keep;

/** The directions a stick points in, the stronger first, given those it pointed in last time. */
export function stickDirections(x: number, y: number, before: readonly Direction[]): Direction[] {
  const [lead] = before;
  if (Math.hypot(x, y) < (lead === undefined ? PUSHED.begin : PUSHED.keep)) return [];

  const [across, along] = [Math.abs(x), Math.abs(y)];
  let leadsAcross = across >= along;
  if (lead !== undefined) {
    leadsAcross = isHorizontal(lead) ? along <= across * OVERTAKE : across > along * OVERTAKE;
  }
  const pointed: Direction[] = [x < 0 ? LEFT : RIGHT, y < 0 ? UP : DOWN];
  if (!leadsAcross) pointed.reverse();
  const share = Math.min(across, along) / Math.max(across, along);
  return share >= (before.length > 1 ? DIAGONAL.keep : DIAGONAL.begin) ? pointed : [pointed[0]!];
}

/** Nearer the middle than this, a stick's angle is too unsteady to point with. */
const POINTS_BEYOND = 0.6;

export function stickBearing(x: number, y: number): number | null {
  return Math.hypot(x, y) < POINTS_BEYOND ? null : (Math.atan2(x, -y) / (2 * Math.PI) + 1) % 1;
}
