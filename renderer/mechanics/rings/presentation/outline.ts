import type { Block } from '../../../maze/blocks';
import { isInView, type Frame } from '../../../view/frame';
import { INK } from '../../../view/textures';
import { areaOf, centreOfArea, edgeOf } from './shapes';

/** In tiles. A greater block is not worth a picture of its own. */
const LARGEST_AREA = 1000;

/** Singles a block out. Dashes are for one that is not to be ringed yet. */
export function drawOutline(frame: Frame, block: Block, colour: string, isDashed = false): void {
  const { maze } = frame.game.board;
  const area = areaOf(maze, block.tiles);
  const { x, y, width, height } = area;
  const centre = centreOfArea(area);
  if (width * height > LARGEST_AREA || !isInView(frame, centre, Math.max(width, height))) return;
  const key = `outline ${block.tiles.join()} ${colour} ${isDashed}`;
  const texture = frame.textures.painted(key, width, height, (brush) => {
    brush.scale(brush.canvas.width / width, brush.canvas.height / height);
    brush.translate(-x, -y);
    const edge = edgeOf(maze, block);
    Object.assign(brush, { fillStyle: `${colour}24`, lineCap: 'round', lineJoin: 'round' }).fill(
      edge,
    );
    Object.assign(brush, { strokeStyle: INK, lineWidth: 0.3 }).stroke(edge);
    if (isDashed) brush.setLineDash([0.26, 0.3]);
    Object.assign(brush, { strokeStyle: colour, lineWidth: 0.16 }).stroke(edge);
  });
  frame.pen.draw(texture, centre);
}
