/** The editor's labels on blocks. Each kind has a shape of its own, so none is told by colour alone. */
import type { Loop } from '../../maze/loops';
import { middleOf, type Maze, type Point } from '../../maze/maze';
import type { Area } from '../../maze/wall-outline';
import type { Brush } from './easel';
import { edged, INK } from './marks';

export interface BlockLabel {
  reach: 'within' | 'short' | 'barred';
  takes: number;
  middle: Point;
}

export const REACH_COLOURS = { within: '#fff3d6', short: '#ffb054', barred: '#ff8a96' };
/** In tiles. */
const RADIUS = 0.52;
/** Text is laid out this much larger and scaled down, since a font under a pixel high is spaced badly. */
const FONT_SCALE = 100;

/** A light disc within reach, a dark square with a broken edge when short, and a struck ring when barred. */
export function paintBlockLabels(brush: Brush, area: Area, labels: readonly BlockLabel[]): void {
  brush.save();
  brush.textAlign = 'center';
  brush.font = `600 ${0.68 * FONT_SCALE}px Fredoka, sans-serif`;
  for (const { reach, takes, middle } of labels) {
    const { x, y } = middle;
    if (x < area.x - 1 || y < area.y - 1) continue;
    if (x > area.x + area.width + 1 || y > area.y + area.height + 1) continue;
    const colour = REACH_COLOURS[reach];
    const halfWidth = RADIUS + 0.17 * Math.max(0, `${takes}`.length - 2);
    const corner = reach === 'short' ? 0.08 : RADIUS;
    brush.beginPath();
    brush.roundRect(x - halfWidth, y - RADIUS, 2 * halfWidth, 2 * RADIUS, corner);
    Object.assign(brush, { fillStyle: reach === 'within' ? colour : INK }).fill();
    Object.assign(brush, { strokeStyle: INK, lineWidth: reach === 'within' ? 0.08 : 0.2 }).stroke();
    if (reach === 'barred') {
      const slant = RADIUS * Math.SQRT1_2;
      brush.moveTo(x - slant, y + slant);
      brush.lineTo(x + slant, y - slant);
    }
    if (reach !== 'within') {
      brush.setLineDash(reach === 'short' ? [0.2, 0.13] : []);
      Object.assign(brush, { strokeStyle: colour, lineWidth: 0.1, lineCap: 'butt' }).stroke();
      brush.setLineDash([]);
    }
    if (reach === 'barred') continue;
    brush.save();
    brush.translate(x, y + 0.235);
    brush.scale(1 / FONT_SCALE, 1 / FONT_SCALE);
    Object.assign(brush, { fillStyle: reach === 'within' ? INK : colour }).fillText(
      `${takes}`,
      0,
      0,
    );
    brush.restore();
  }
  brush.restore();
}

export function paintWayRound(
  brush: Brush,
  maze: Maze,
  { way, reach }: { way: Loop } & Pick<BlockLabel, 'reach'>,
): void {
  brush.beginPath();
  for (const tile of way) brush.lineTo(middleOf(maze, tile).x, middleOf(maze, tile).y);
  brush.closePath();
  edged(brush, REACH_COLOURS[reach], 0.1);
}
