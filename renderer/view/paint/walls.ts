import type { Palette } from '../../art/themes';
import { traceWalls, type Area, type Outline } from '../../maze/wall-outline';
import type { Brush, Easel } from './easel';

/** Widths are in tiles. */
const LINE_WIDTH = 0.115;
const CORE_WIDTH = 0.035;
/** Faint strokes, one over another, add up to a glow at a fraction of the cost of a blur. */
const HALO = { widths: [0.78, 0.66, 0.55, 0.45, 0.36, 0.28, 0.2], alpha: 0.038 };

export function pathOf(outlines: Outline[]): Path2D {
  const path = new Path2D();
  for (const corners of outlines) {
    const [first, last] = [corners[0]!, corners.at(-1)!];
    path.moveTo((first.x + last.x) / 2, (first.y + last.y) / 2);
    corners.forEach(({ x, y, radius }, i) => {
      const next = corners[(i + 1) % corners.length]!;
      path.arcTo(x, y, next.x, next.y, radius);
    });
    path.closePath();
  }
  return path;
}

export function stroke(brush: Brush, path: Path2D, colour: string, width: number, alpha = 1): void {
  brush.strokeStyle = colour;
  brush.lineWidth = width;
  brush.lineJoin = 'round';
  brush.globalAlpha = alpha;
  brush.stroke(path);
  brush.globalAlpha = 1;
}

export function paintWalls(brush: Brush, { isWall, palette, isPlain }: Easel, area: Area): void {
  const path = pathOf(traceWalls(isWall, area));
  brush.fillStyle = palette.wall;
  brush.fill(path);
  if (!isPlain)
    for (const width of HALO.widths) stroke(brush, path, palette.line, width, HALO.alpha);
  stroke(brush, path, palette.line, LINE_WIDTH);
  stroke(brush, path, palette.core, CORE_WIDTH, 0.8);
}

export function strokeShimmer(brush: Brush, path: Path2D, { line, core }: Palette): void {
  stroke(brush, path, line, 0.5, 0.25);
  stroke(brush, path, core, 0.28, 0.4);
  stroke(brush, path, '#ffffff', LINE_WIDTH * 1.2);
}
