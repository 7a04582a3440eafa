/** A hallowed block is drawn once, a piece at a time, and each of its tiles is copied from that. */
import { createCanvas } from '../../../art/raster';
import type { Block } from '../../../maze/blocks';
import type { Point } from '../../../maze/maze';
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

/** Faint strokes, one over another. The widest ends at the far side of the rim. */
const SPILL = { widths: [2.56, 2.35, 2.1, 1.85, 1.6, 1.35, 1.1, 0.85], alpha: 0.03 };
const PLAIN_SPILL = { width: 2.56, alpha: 0.2 };

interface Piece {
  area: Area;
  /** The block itself, and the two lights that it throws on the floor. */
  layers: Partial<Record<'block' | 'dodge' | 'spill', HTMLCanvasElement>>;
}

const kept = new WeakMap<Easel, Map<string, Piece>>();

/** As much of it as is on that tile, to which the brush is clipped. */
export function paintLitBlock(brush: Brush, easel: Easel, block: Block, at: Point): void {
  const { maze, lighting } = easel;
  if (!lighting) return paintPlainly(brush, easel, block);
  paintLayer(brush, easel, pieceOf(easel, block, at), 'block', (own, area) => {
    const island = { isWall: wallsOfBlock(maze, block), seed: block.tiles[0]! };
    paintAlight(own, easel, lighting.warm, island, area);
  });
}

/** Its light on the floor of that tile. */
export function paintSpill(brush: Brush, easel: Easel, block: Block, at: Point): void {
  const edge = edgeOf(easel.maze, block);
  if (easel.isPlain) {
    brush.globalCompositeOperation = 'lighter';
    stroke(brush, edge, LIGHT.spill, PLAIN_SPILL.width, PLAIN_SPILL.alpha);
  } else {
    const piece = pieceOf(easel, block, at);
    // This brings out the floor's own pattern, which adding light alone would drown.
    brush.globalCompositeOperation = 'color-dodge';
    paintLayer(brush, easel, piece, 'dodge', (own) => {
      // To dodge with colours that are screened together is to dodge with each in turn.
      own.globalCompositeOperation = 'screen';
      for (const width of SPILL.widths.slice(0, 3)) stroke(own, edge, LIGHT.floor, width);
    });
    brush.globalCompositeOperation = 'lighter';
    paintLayer(brush, easel, piece, 'spill', (own) => {
      own.globalCompositeOperation = 'lighter';
      for (const width of SPILL.widths) stroke(own, edge, LIGHT.spill, width, SPILL.alpha);
    });
  }
  brush.globalCompositeOperation = 'source-over';
}

function paintPlainly(brush: Brush, { maze }: Easel, block: Block): void {
  const edge = edgeOf(maze, block);
  Object.assign(brush, { fillStyle: LIGHT.body }).fill(edge);
  stroke(brush, edge, LIGHT.edge, 0.16);
}

/** `paint` is called only the first time. */
function paintLayer(
  brush: Brush,
  { tileSize }: Easel,
  { area, layers }: Piece,
  name: keyof Piece['layers'],
  paint: (own: Brush, area: Area) => void,
): void {
  const { x, y, width, height } = area;
  if (!layers[name]) {
    const own = createCanvas(width * tileSize, height * tileSize);
    own.setTransform(tileSize, 0, 0, tileSize, -x * tileSize, -y * tileSize);
    paint(own, area);
    layers[name] = own.canvas;
  }
  brush.drawImage(layers[name], x, y, width, height);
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
    pieces.set(key, { area, layers: {} });
  }
  return pieces.get(key)!;
}
