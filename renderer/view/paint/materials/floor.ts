import { scramble } from '../../../maze/random';
import type { Area } from '../../../maze/wall-outline';
import type { Brush } from '../easel';
import type { Swatches } from './swatches';

/** There is one gleam somewhere in each cell of this size, in tiles. */
const GLEAM = { across: 9, down: 7, colour: '#a8b8ff0b' };

/** Within a path, which the caller has begun. */
export function paintSolidFloor(brush: Brush, swatches: Swatches, area: Area): void {
  const { floor, gleam } = swatches.material;
  Object.assign(brush, { fillStyle: swatches.patternOf(floor) }).fill();
  brush.clip();
  const [shape, all] = [new Path2D(gleam), new Path2D()];
  for (let row = Math.floor(area.y / GLEAM.down); row * GLEAM.down < area.y + area.height; row++)
    for (
      let column = Math.floor(area.x / GLEAM.across);
      column * GLEAM.across < area.x + area.width;
      column++
    ) {
      const bits = scramble(row * 4096 + column + 1);
      all.addPath(shape, {
        e: (column + 0.2 + (bits % 64) / 106) * GLEAM.across,
        f: (row + 0.2 + ((bits >> 8) & 63) / 106) * GLEAM.down,
      });
    }
  Object.assign(brush, { fillStyle: GLEAM.colour }).fill(all, 'evenodd');
}
