import { townColours } from '../../../art/town';
import { DIRECTIONS, DX, DY, isHorizontal } from '../../../maze/direction';
import { heightOf, kindAt } from '../../../maze/maze';
import { neighbour } from '../../../maze/moves';
import type { Brush, Easel } from '../easel';
import { leansOnFront } from './levels';

/** In tiles. */
const HALF_WIDTH = 0.27;
const RUNG_SPACING = 0.26;
const INK = '#1a0f2e';

/** One across each edge of the tile that has another level beyond it. */
export function paintLadders(brush: Brush, { maze, isPlain }: Easel, x: number, y: number): void {
  const tile = y * maze.width + x;
  const sides = DIRECTIONS.filter((dir) => {
    const next = neighbour(maze, tile, dir);
    const { footing } = kindAt(maze, next);
    const isGround = footing !== 'wall' && footing !== 'gap';
    return isGround && heightOf(maze, next) !== heightOf(maze, tile);
  });
  // Short, so that two across an alley do not look like a bridge.
  const [rungs, offCentre] = leansOnFront(maze, x, y) ? [6, 0] : [3, 0.5];
  const halfLength = (rungs * RUNG_SPACING) / 2;
  for (const dir of sides.length > 0 ? sides : [null]) {
    brush.save();
    brush.translate(x + 0.5, y + 0.5);
    if (dir !== null) brush.translate(DX[dir] * offCentre, DY[dir] * offCentre);
    if (dir !== null && isHorizontal(dir)) brush.rotate(Math.PI / 2);
    brush.beginPath();
    for (const rail of [-HALF_WIDTH, HALF_WIDTH]) {
      brush.moveTo(rail, -halfLength);
      brush.lineTo(rail, halfLength);
    }
    for (let rung = 0.5; rung < rungs; rung++) {
      brush.moveTo(-HALF_WIDTH, rung * RUNG_SPACING - halfLength);
      brush.lineTo(HALF_WIDTH, rung * RUNG_SPACING - halfLength);
    }
    brush.lineCap = 'round';
    Object.assign(brush, { strokeStyle: INK, lineWidth: 0.2 }).stroke();
    Object.assign(brush, { strokeStyle: townColours(isPlain).ladder, lineWidth: 0.085 }).stroke();
    brush.restore();
  }
}
