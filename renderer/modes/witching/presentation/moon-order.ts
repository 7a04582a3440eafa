/** On a course's small map: each quarter has its turns under the moon, and the first is moonlit. */
import type { Size } from '../../../maze/maze';
import { paintCrescent, SILVER } from '../../../mechanics/moonlight/presentation/crescent';
import { cornerOf, QUARTERS, sizeOfQuarter, type Quarter } from '../../../mechanics/quarters/frame';
import type { Brush } from '../../../view/paint/easel';

/** In tiles. */
const BADGE = { height: 4.6, padding: 1.2, moon: 3.2, font: 3.6 };

export function paintMoonOrder(brush: Brush, maze: Size, order: readonly Quarter[]): void {
  const { width, height } = sizeOfQuarter(maze);
  Object.assign(brush, { font: `600 ${BADGE.font}px Fredoka, sans-serif`, textBaseline: 'middle' });
  for (const quarter of QUARTERS) {
    const text = order.flatMap((it, turn) => (it === quarter ? turn + 1 : [])).join('·');
    if (!text) continue;
    const [{ x, y }, isFirst] = [cornerOf(maze, quarter), quarter === order[0]];
    if (isFirst)
      Object.assign(brush, { fillStyle: `${SILVER.light}66` }).fillRect(x, y, width, height);
    const wide = BADGE.moon + brush.measureText(text).width + 2 * BADGE.padding;
    const [left, middle] = [x + (width - wide) / 2, y + height / 2];
    brush.beginPath();
    brush.roundRect(left, middle - BADGE.height / 2, wide, BADGE.height, BADGE.height);
    Object.assign(brush, { fillStyle: SILVER.sky, strokeStyle: SILVER.light, lineWidth: 0.3 });
    brush.fill();
    brush.stroke();
    paintCrescent(brush, left + BADGE.padding + 1.2, middle, 1.3);
    brush.fillStyle = SILVER.core;
    brush.fillText(text, left + BADGE.padding + BADGE.moon, middle + 0.2, width - BADGE.moon);
  }
}
