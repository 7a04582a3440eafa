/** A hallowed block is drawn once, a piece at a time, and each of its tiles is copied from that. */
import { createCanvas } from '../../../art/raster';
import type { Block } from '../../../maze/blocks';
import type { Point } from '../../../maze/maze';
import type { Area } from '../../../maze/wall-outline';
import type { Brush, Easel } from '../../../view/paint/easel';
import { paintAlight } from '../../../view/paint/materials/alight';
import type { Swatches } from '../../../view/paint/materials/swatches';
import { stroke } from '../../../view/paint/walls';
import { LIGHT } from './colours';
import { areaOf, edgeOf, wallsOfBlock } from './shapes';

/** In tiles. Most blocks are one piece. */
const PIECE = 12;
/** They are needed again only as a sweet on a rim is eaten, or a chunk comes back into view. */
const MOST_KEPT = 64;

interface Piece {
  area: Area;
  canvas: HTMLCanvasElement;
}

const kept = new WeakMap<Easel, Map<string, Piece>>();

/** As much of it as is on that tile, to which the brush is clipped. */
export function paintLitBlock(brush: Brush, easel: Easel, block: Block, at: Point): void {
  if (!easel.lighting) return paintPlainly(brush, easel, block);
  const { area, canvas } = pieceOf(easel, easel.lighting.warm, block, at);
  brush.drawImage(canvas, area.x, area.y, area.width, area.height);
}

function paintPlainly(brush: Brush, { maze }: Easel, block: Block): void {
  const edge = edgeOf(maze, block);
  Object.assign(brush, { fillStyle: LIGHT.body }).fill(edge);
  stroke(brush, edge, LIGHT.edge, 0.16);
}

function pieceOf(easel: Easel, warm: Swatches, block: Block, at: Point): Piece {
  const { maze, tileSize } = easel;
  const whole = areaOf(maze, block.rim);
  const startOf = (axis: 'x' | 'y'): number => at[axis] - ((at[axis] - whole[axis]) % PIECE);
  const [x, y] = [startOf('x'), startOf('y')];
  const key = `${block.tiles[0]} ${x} ${y}`;
  const pieces = kept.get(easel) ?? new Map<string, Piece>();
  kept.set(easel, pieces);
  if (!pieces.has(key)) {
    if (pieces.size === MOST_KEPT) pieces.delete(pieces.keys().next().value!);
    const width = Math.min(PIECE, whole.x + whole.width - x);
    const area = { x, y, width, height: Math.min(PIECE, whole.y + whole.height - y) };
    const brush = createCanvas(width * tileSize, area.height * tileSize);
    brush.setTransform(tileSize, 0, 0, tileSize, -x * tileSize, -y * tileSize);
    const island = {
      isWall: wallsOfBlock(maze, block),
      width: whole.width - 2,
      seed: block.tiles[0]!,
    };
    paintAlight(brush, easel, warm, island, area);
    pieces.set(key, { area, canvas: brush.canvas });
  }
  return pieces.get(key)!;
}
