/** A hallowed block is drawn once, a piece at a time, and each of its tiles is copied from that. */
import { createCanvas, finishPainting } from '../../../art/raster';
import type { Block } from '../../../maze/blocks';
import { pointAt, type Point } from '../../../maze/maze';
import type { Area } from '../../../maze/wall-outline';
import type { Brush, Easel } from '../../../view/paint/easel';
import { paintAlight } from '../../../view/paint/materials/alight';
import { stroke } from '../../../view/paint/walls';
import { LIGHT } from './colours';
import { areaOf, edgeOf, wallsOfBlock } from './shapes';

/** In tiles. Most blocks are one piece. */
const PIECE = 12;
/** They are needed again only as a sweet on a rim is eaten, or a chunk comes back into view. */
const MOST_KEPT = 64;
const MOST_PREPARED = 16;

/** Faint strokes, one over another. The widest ends at the far side of the rim. */
const SPILL = { widths: [2.56, 2.35, 2.1, 1.85, 1.6, 1.35, 1.1, 0.85], alpha: 0.03 };
const PLAIN_SPILL = { width: 2.56, alpha: 0.2 };

type Layer = keyof typeof LAYERS;

interface Piece {
  block: Block;
  area: Area;
  layers: Partial<Record<Layer, HTMLCanvasElement>>;
}

/** The block itself, and the two lights that it throws on the floor. */
const LAYERS = {
  block(brush: Brush, easel: Easel, { block, area }: Piece): void {
    const island = { isWall: wallsOfBlock(easel.maze, block), seed: block.tiles[0]! };
    paintAlight(brush, easel, easel.lighting!.warm, island, area);
  },
  dodge(brush: Brush, { maze }: Easel, { block }: Piece): void {
    // To dodge with colours that are screened together is to dodge with each in turn.
    brush.globalCompositeOperation = 'screen';
    for (const width of SPILL.widths.slice(0, 3))
      stroke(brush, edgeOf(maze, block), LIGHT.floor, width);
  },
  spill(brush: Brush, { maze }: Easel, { block }: Piece): void {
    brush.globalCompositeOperation = 'lighter';
    for (const width of SPILL.widths)
      stroke(brush, edgeOf(maze, block), LIGHT.spill, width, SPILL.alpha);
  },
};

const kept = new WeakMap<Easel, Map<string, Piece>>();

/** As much of it as is on that tile, to which the brush is clipped. */
export function paintLitBlock(brush: Brush, easel: Easel, block: Block, at: Point): void {
  if (easel.lighting) paintLayer(brush, easel, pieceOf(easel, block, at), 'block');
  else paintPlainly(brush, easel, block);
}

/** Its light on the floor of that tile. */
export function paintSpill(brush: Brush, easel: Easel, block: Block, at: Point): void {
  if (easel.isPlain) {
    brush.globalCompositeOperation = 'lighter';
    stroke(brush, edgeOf(easel.maze, block), LIGHT.spill, PLAIN_SPILL.width, PLAIN_SPILL.alpha);
  } else {
    const piece = pieceOf(easel, block, at);
    // This brings out the floor's own pattern, which adding light alone would drown.
    brush.globalCompositeOperation = 'color-dodge';
    paintLayer(brush, easel, piece, 'dodge');
    brush.globalCompositeOperation = 'lighter';
    paintLayer(brush, easel, piece, 'spill');
  }
  brush.globalCompositeOperation = 'source-over';
}

/** Paints one more layer of blocks that may soon be lit. All at once, they would overrun the frame. */
export function prepareToLight(easel: Easel, blocks: readonly Block[]): void {
  if (!easel.lighting) return;
  for (const block of blocks.slice(0, MOST_PREPARED)) {
    const piece = pieceOf(easel, block, pointAt(easel.maze, block.tiles[0]!));
    const missing = (Object.keys(LAYERS) as Layer[]).find((name) => !piece.layers[name]);
    if (missing) return finishPainting(layerOf(easel, piece, missing));
  }
}

function paintPlainly(brush: Brush, { maze }: Easel, block: Block): void {
  const edge = edgeOf(maze, block);
  Object.assign(brush, { fillStyle: LIGHT.body }).fill(edge);
  stroke(brush, edge, LIGHT.edge, 0.16);
}

function paintLayer(brush: Brush, easel: Easel, piece: Piece, name: Layer): void {
  const { x, y, width, height } = piece.area;
  brush.drawImage(layerOf(easel, piece, name), x, y, width, height);
}

function layerOf(easel: Easel, piece: Piece, name: Layer): HTMLCanvasElement {
  const [{ area, layers }, { tileSize }] = [piece, easel];
  if (!layers[name]) {
    const own = createCanvas(area.width * tileSize, area.height * tileSize);
    own.setTransform(tileSize, 0, 0, tileSize, -area.x * tileSize, -area.y * tileSize);
    LAYERS[name](own, easel, piece);
    layers[name] = own.canvas;
  }
  return layers[name];
}

function pieceOf(easel: Easel, block: Block, at: Point): Piece {
  const { maze } = easel;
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
    pieces.set(key, { block, area, layers: {} });
  }
  return pieces.get(key)!;
}
