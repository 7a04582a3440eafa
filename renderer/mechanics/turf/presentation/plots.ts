/** A held block wears its holder's colour, and for those who cannot tell colours their pattern and number. */
import { PLAYER_COLOURS } from '../../../art/cast';
import type { Block } from '../../../maze/blocks';
import { TILE, type Maze, type Point, type Tile } from '../../../maze/maze';
import type { Area } from '../../../maze/wall-outline';
import type { Seat } from '../../../rules/command';
import { TICKS_PER_SECOND } from '../../../rules/units';
import { progress, type Frame } from '../../../view/frame';
import type { Brush } from '../../../view/paint/easel';
import { RISE } from '../../../view/paint/materials/material';
import { stroke } from '../../../view/paint/walls';
import { INK, type Texture } from '../../../view/textures';
import { areaOf, centreOfArea, edgeOf } from '../../rings/presentation/shapes';
import { leaderOf } from '../../tag/standings';
import { blockOf } from '../claims';
import type { Claim, Turf } from '../state';
import { CROWN } from './art';

/** In tiles: from one mark of a pattern to the next, and the room round a block for its outline and glow. */
const PITCH = 0.5;
const MARGIN = 0.7;
/** Faint strokes, one over another. */
const GLOW = { widths: [1.9, 1.65, 1.4, 1.15, 0.9, 0.65], alpha: 0.045 };
const SIZES = { number: 0.95, crown: 0.95, times: 0.62 };
const UNFURLING_SECONDS = 0.3;

/** By seat, one cell of each: stripes, spots, checks and zigzags. */
const PATTERNS: ((path: Path2D, x: number, y: number) => void)[] = [
  (path, x, y) => path.rect(x, y, PITCH / 2, PITCH),
  (path, x, y) => {
    const shifted = x + ((Math.round(y / PITCH) % 2) * PITCH) / 2;
    path.moveTo(shifted, y);
    path.arc(shifted, y, 0.3 * PITCH, 0, 2 * Math.PI);
  },
  (path, x, y) => {
    if (Math.round((x + y) / PITCH) % 2 === 0) path.rect(x, y, PITCH, PITCH);
  },
  (path, x, y) => {
    const [half, thick] = [PITCH / 2, 0.45 * PITCH];
    path.moveTo(x, y);
    for (const [across, down] of [
      [half, half],
      [PITCH, 0],
      [PITCH, thick],
      [half, half + thick],
      [0, thick],
    ] as const)
      path.lineTo(x + across, y + down);
  },
];

/** A wall's top is drawn above its foot, unless the maze is drawn in lines. */
export function riseIn({ easel }: Frame): number {
  return easel.lighting ? RISE : 0;
}

const middles = new WeakMap<Block, Point>();

/** Where its number goes: the middle, or for a crypt or a bent block the wall that is nearest to that. */
export function middleOfBlock(maze: Maze, block: Block): Point {
  if (!middles.has(block)) {
    const centre = centreOfArea(areaOf(maze, block.tiles));
    const isWall = (tile: Tile): boolean =>
      block.tiles.includes(tile) && maze.tiles[tile] === TILE.wall;
    const distanceTo = ({ x, y }: Point): number => Math.hypot(x - centre.x, y - centre.y - 0.1);
    const [nearest] = block.tiles
      .filter(isWall)
      .map((tile) => centreOfArea(areaOf(maze, [tile])))
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    const isSolid = isWall(Math.floor(centre.y) * maze.width + Math.floor(centre.x));
    middles.set(block, isSolid ? centre : nearest!);
  }
  return middles.get(block)!;
}

export function drawPlots(frame: Frame, self: Turf): void {
  const { world, state } = self;
  const { maze } = world.board;
  const [leader, rise] = [leaderOf(world), riseIn(frame)];
  for (const claim of state.claims) {
    const block = blockOf(self, claim.block);
    const alpha = unfurled(self, claim);
    const centre = centreOfArea(areaOf(maze, block.tiles));
    frame.pen.draw(plotOf(frame, block, claim.seat), { x: centre.x, y: centre.y - rise, alpha });
    const { x, y } = middleOfBlock(maze, block);
    frame.pen.draw(numberOf(frame, claim.seat), { x, y: y - rise, alpha });
    if (claim.seat === leader && claim.candles.length === 0)
      frame.pen.draw(frame.textures.drawing(CROWN, SIZES.crown), { x, y: y - rise - 0.62, alpha });
    if (claim.times > 1) {
      // While there are candles their prize has its place, and it has the crown's.
      const below = claim.candles.length > 0 ? -0.62 : 0.62;
      const times = frame.textures.label(`×${claim.times}`, '#fff', SIZES.times);
      frame.pen.draw(times, { x, y: y - rise + below, alpha });
    }
  }
}

/** Play stops for a great ring and at the end, and then it is shown whole. */
function unfurled({ world: { clock, phase } }: Turf, { since, candles }: Claim): number {
  if (candles.length > 0 || phase !== 'playing') return 1;
  return 0.4 + 0.6 * progress((clock - since) / TICKS_PER_SECOND, 0, UNFURLING_SECONDS);
}

function numberOf({ textures }: Frame, seat: Seat): Texture {
  return textures.painted(`holder ${seat}`, SIZES.number, SIZES.number, (brush) => {
    brush.scale(brush.canvas.width / 20, brush.canvas.width / 20);
    const shield = new Path2D('M3 2.5H17V10Q17 16 10 18.6Q3 16 3 10Z');
    Object.assign(brush, { fillStyle: INK }).fill(shield);
    const colour = PLAYER_COLOURS[seat]!;
    Object.assign(brush, { strokeStyle: colour, lineWidth: 1.5, lineJoin: 'round' }).stroke(shield);
    Object.assign(brush, {
      font: '600 13px Fredoka, sans-serif',
      textAlign: 'center',
      textBaseline: 'middle',
      fillStyle: '#fff',
    }).fillText(String(seat + 1), 10, 10.2);
  });
}

function plotOf({ textures, game, easel }: Frame, block: Block, seat: Seat): Texture {
  const { maze } = game.board;
  const area = areaOf(maze, block.tiles);
  const [width, height] = [area.width + 2 * MARGIN, area.height + 2 * MARGIN];
  const key = `plot ${block.tiles.join()} ${maze.width} ${seat} ${easel.isPlain}`;
  return textures.painted(key, width, height, (brush) => {
    brush.scale(brush.canvas.width / width, brush.canvas.height / height);
    brush.translate(MARGIN - area.x, MARGIN - area.y);
    paintPlot(brush, edgeOf(maze, block), area, seat, easel.isPlain);
  });
}

/** It is kept well darker than its holder's figure, which passes over its edge. */
function paintPlot(brush: Brush, edge: Path2D, area: Area, seat: Seat, isPlain: boolean): void {
  const colour = PLAYER_COLOURS[seat]!;
  if (!isPlain) for (const width of GLOW.widths) stroke(brush, edge, colour, width, GLOW.alpha);
  Object.assign(brush, { fillStyle: isPlain ? '#000' : `${INK}d0` }).fill(edge);
  Object.assign(brush, { fillStyle: `${colour}${isPlain ? '30' : '66'}` }).fill(edge);
  const pattern = new Path2D();
  for (let y = area.y; y <= area.y + area.height; y += PITCH)
    for (let x = area.x; x <= area.x + area.width; x += PITCH) PATTERNS[seat]!(pattern, x, y);
  brush.save();
  brush.clip(edge);
  Object.assign(brush, { fillStyle: `${colour}70` }).fill(pattern);
  brush.restore();
  Object.assign(brush, { strokeStyle: INK, lineWidth: 0.26, lineJoin: 'round' }).stroke(edge);
  Object.assign(brush, { strokeStyle: colour, lineWidth: 0.14 }).stroke(edge);
}
