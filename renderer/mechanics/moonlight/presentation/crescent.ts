/** The moon's own shape and colours, on the maze and on a course's card. */
import type { Brush } from '../../../view/paint/easel';

export const MOON = [{ art: 'rings/moon' }];
export const SILVER = { core: '#f4f7ff', light: '#b9ccff', sky: '#141a4a' } as const;

/** Round the origin, within a radius of one. */
const CRESCENT = 'M.2 -.98A1 1 0 1 0 .95 .32A.78 .78 0 0 1 .2 -.98Z';

export function paintCrescent(brush: Brush, x: number, y: number, radius: number): void {
  brush.save();
  brush.transform(radius, 0, 0, radius, x, y);
  Object.assign(brush, { fillStyle: SILVER.core }).fill(new Path2D(CRESCENT));
  brush.restore();
}
