/** On a course's small map: each quarter has its turns under the moon, and the first is moonlit. */
import type { Size } from '../../../maze/maze';
import { SILVER } from '../../../mechanics/moonlight/presentation/moon';
import {
  cornerOf,
  isBottom,
  isRight,
  QUARTERS,
  sizeOfQuarter,
  type Quarter,
} from '../../../mechanics/quarters/frame';
import type { Brush } from '../../../view/paint/easel';

/** In tiles. They keep `outwards` of a quarter's middle, to leave the maze's for a medal. */
const DISC = { radius: 2.5, apart: 5.4, font: 3.8, outwards: 1 };

export function paintMoonOrder(brush: Brush, maze: Size, order: readonly Quarter[]): void {
  const { width, height } = sizeOfQuarter(maze);
  Object.assign(brush, { font: `600 ${DISC.font}px Fredoka, sans-serif`, lineWidth: 0.35 });
  Object.assign(brush, { textAlign: 'center', textBaseline: 'middle' });
  for (const quarter of QUARTERS) {
    const corner = cornerOf(maze, quarter);
    if (quarter === order[0])
      Object.assign(brush, { fillStyle: `${SILVER.wash}80` }).fillRect(
        corner.x,
        corner.y,
        width,
        height,
      );
    const turns = order.flatMap((it, turn) => (it === quarter ? turn : []));
    const apart = Math.min(DISC.apart, width / turns.length);
    const middle = corner.x + width / 2 + (isRight(quarter) ? 1 : -1) * DISC.outwards;
    const y = corner.y + height / 2 + (isBottom(quarter) ? 1 : -1) * DISC.outwards;
    turns.forEach((turn, i) => {
      const x = middle + apart * (i - (turns.length - 1) / 2);
      const [face, figure] = turn === 0 ? [SILVER.core, SILVER.sky] : [SILVER.sky, SILVER.core];
      brush.beginPath();
      brush.arc(x, y, DISC.radius, 0, 2 * Math.PI);
      Object.assign(brush, { fillStyle: face, strokeStyle: SILVER.light }).fill();
      brush.stroke();
      Object.assign(brush, { fillStyle: figure }).fillText(String(turn + 1), x, y + 0.2);
    });
  }
}
