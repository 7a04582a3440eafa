/** The moon hangs on its quarter's outer wall, where nobody walks, with a window for each block and what it multiplies. */
import type { Point, Size } from '../../../maze/maze';
import type { Frame } from '../../../view/frame';
import type { Brush } from '../../../view/paint/easel';
import type { Texture } from '../../../view/textures';
import { isBottom, type Quarter } from '../../quarters/frame';
import { LIGHT } from '../../rings/presentation/colours';
import { middleOfQuarter } from './beams';
import { SILVER } from './moon';

/** In tiles. */
const HEIGHT = 1;
const WINDOW = { size: 0.4, apart: 0.56 };
const ENDS = { moon: 1.1, times: 1.3 };

export function placeOfMoon(maze: Size, quarter: Quarter): Point {
  const y = isBottom(quarter) ? maze.height - HEIGHT / 2 : HEIGHT / 2;
  return { x: middleOfQuarter(maze, quarter).x, y };
}

function painted(
  { textures }: Frame,
  key: string,
  width: number,
  paint: (brush: Brush) => void,
): Texture {
  return textures.painted(`moon ${key}`, width, HEIGHT, (brush) => {
    brush.scale(brush.canvas.width / width, brush.canvas.height / HEIGHT);
    brush.roundRect(0.05, 0.05, width - 0.1, HEIGHT - 0.1, HEIGHT);
    Object.assign(brush, { fillStyle: SILVER.sky, strokeStyle: SILVER.light, lineWidth: 0.07 });
    brush.fill();
    paint(brush);
  });
}

export function plaqueOf(frame: Frame, lit: number, of: number, times: number): Texture {
  const width = ENDS.moon + of * WINDOW.apart + ENDS.times;
  return painted(frame, `${lit} ${of} ${times}`, width, (brush) => {
    brush.stroke();
    paintCrescent(brush, 0.58, HEIGHT / 2, 0.33);
    for (let i = 0; i < of; i++) {
      const { size, apart } = WINDOW;
      brush.beginPath();
      brush.roundRect(ENDS.moon + i * apart, (HEIGHT - size) / 2, size, size, 0.08);
      if (i < lit) Object.assign(brush, { fillStyle: LIGHT.edge }).fill();
      Object.assign(brush, { strokeStyle: i < lit ? LIGHT.edge : SILVER.core }).stroke();
    }
    // Browsers will not set a font of under a pixel.
    brush.scale(0.05, 0.05);
    Object.assign(brush, { font: '600 13px Fredoka, sans-serif', fillStyle: SILVER.core });
    Object.assign(brush, { textAlign: 'center', textBaseline: 'middle' });
    brush.fillText(`×${times}`, 20 * (width - 0.58 * ENDS.times), 10.6 * HEIGHT);
  });
}

/** Dim, and dotted round. */
export function nextMoonOf(frame: Frame): Texture {
  return painted(frame, 'next', 1.5, (brush) => {
    brush.setLineDash([0.14, 0.12]);
    brush.stroke();
    brush.globalAlpha = 0.6;
    paintCrescent(brush, 0.77, HEIGHT / 2, 0.3);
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
