/**
 * The moon hangs on its quarter's side wall, with a window for each block and what it multiplies. Nobody
 * walks there, and hints and heralds lie along the other two.
 */
import type { Point, Size } from '../../../maze/maze';
import type { Frame } from '../../../view/frame';
import type { Brush } from '../../../view/paint/easel';
import type { Texture } from '../../../view/textures';
import { isRight, type Quarter } from '../../quarters/frame';
import { LIGHT } from '../../rings/presentation/colours';
import { middleOfQuarter } from './beams';
import { SILVER } from './moon';

/** In tiles. */
const WIDTH = 1;
const WINDOW = { size: 0.4, apart: 0.56 };
const ENDS = { moon: 1.1, times: 1 };

export function placeOfMoon(maze: Size, quarter: Quarter): Point {
  const x = isRight(quarter) ? maze.width - WIDTH / 2 : WIDTH / 2;
  return { x, y: middleOfQuarter(maze, quarter).y };
}

function painted(
  { textures }: Frame,
  key: string,
  height: number,
  paint: (brush: Brush) => void,
): Texture {
  return textures.painted(`moon ${key}`, WIDTH, height, (brush) => {
    brush.scale(brush.canvas.width / WIDTH, brush.canvas.height / height);
    brush.roundRect(0.05, 0.05, WIDTH - 0.1, height - 0.1, WIDTH);
    Object.assign(brush, { fillStyle: SILVER.sky, strokeStyle: SILVER.light, lineWidth: 0.07 });
    brush.fill();
    paint(brush);
  });
}

export function plaqueOf(frame: Frame, lit: number, of: number, times: number): Texture {
  const height = ENDS.moon + of * WINDOW.apart + ENDS.times;
  return painted(frame, `${lit} ${of} ${times}`, height, (brush) => {
    brush.stroke();
    paintCrescent(brush, WIDTH / 2, 0.58, 0.31);
    for (let i = 0; i < of; i++) {
      const { size, apart } = WINDOW;
      brush.beginPath();
      brush.roundRect((WIDTH - size) / 2, ENDS.moon + i * apart, size, size, 0.08);
      if (i < lit) Object.assign(brush, { fillStyle: LIGHT.edge }).fill();
      Object.assign(brush, { strokeStyle: i < lit ? LIGHT.edge : SILVER.core }).stroke();
    }
    // Browsers will not set a font of under a pixel.
    brush.scale(0.05, 0.05);
    Object.assign(brush, { font: '600 12px Fredoka, sans-serif', fillStyle: SILVER.core });
    Object.assign(brush, { textAlign: 'center', textBaseline: 'middle' });
    brush.fillText(`×${times}`, 10 * WIDTH, 20 * (height - 0.65 * ENDS.times));
  });
}

/** Dim, and dotted round. */
export function nextMoonOf(frame: Frame): Texture {
  return painted(frame, 'next', 1.5, (brush) => {
    brush.setLineDash([0.14, 0.12]);
    brush.stroke();
    brush.globalAlpha = 0.6;
    paintCrescent(brush, WIDTH / 2, 0.75, 0.3);
  });
}

/** Round the origin, within a radius of one. */
const CRESCENT = 'M.2 -.98A1 1 0 1 0 .95 .32A.78 .78 0 0 1 .2 -.98Z';

function paintCrescent(brush: Brush, x: number, y: number, radius: number): void {
  brush.save();
  brush.transform(radius, 0, 0, radius, x, y);
  Object.assign(brush, { fillStyle: SILVER.core }).fill(new Path2D(CRESCENT));
  brush.restore();
}
