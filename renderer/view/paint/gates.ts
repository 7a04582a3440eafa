import { WALL_INSET } from '../../maze/wall-outline';
import type { Brush, Easel } from './easel';

const IRON = '#cfd6f2';
const BARS = 5;
/** Half the gate's length: it reaches from one wall's line to the other's. */
const REACH = 0.5 + WALL_INSET;

/** A crypt door: railings across the way through. */
export function paintGate(brush: Brush, { isWall }: Easel, x: number, y: number): void {
  const barsSideways =
    (isWall(x, y - 1) || isWall(x, y + 1)) && !(isWall(x - 1, y) || isWall(x + 1, y));
  brush.save();
  brush.translate(x + 0.5, y + 0.5);
  if (barsSideways) brush.rotate(Math.PI / 2);
  brush.beginPath();
  for (const rail of [-0.06, 0.14]) {
    brush.moveTo(-REACH, rail);
    brush.lineTo(REACH, rail);
  }
  for (let bar = 0; bar < BARS; bar++) {
    const along = ((bar + 1) / (BARS + 1)) * 2 - 1;
    brush.moveTo(along * REACH, 0.24);
    brush.lineTo(along * REACH, -0.36 + 0.22 * along ** 2);
  }
  brush.strokeStyle = IRON;
  brush.lineWidth = 0.06;
  brush.lineCap = 'round';
  brush.stroke();
  brush.restore();
}
