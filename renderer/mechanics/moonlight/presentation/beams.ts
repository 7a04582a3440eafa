/** The light on a quarter. It is one picture that keeps still, so with no GPU it costs only where something crosses it. */
import type { Block } from '../../../maze/blocks';
import type { Point, Size } from '../../../maze/maze';
import type { Frame } from '../../../view/frame';
import type { Brush } from '../../../view/paint/easel';
import { canvasOf, noteRepainted, type Texture } from '../../../view/textures';
import { cornerOf, isBottom, isRight, sizeOfQuarter, type Quarter } from '../../quarters/frame';
import { edgeOf } from '../../rings/presentation/shapes';
import { SILVER } from './moon';

/** In tiles: how far its edge lies outside the quarter, and the room left round that for its glow. */
const EDGE = { outside: 0.3, room: 0.9, radius: 0.9 };
/** Each shaft's angle from straight across and its width, in radians, and its opacity. */
const SHAFTS = [
  [-0.98, 0.1, 0.1],
  [-0.66, 0.2, 0.13],
  [-0.3, 0.09, 0.12],
  [0.02, 0.22, 0.14],
  [0.4, 0.12, 0.12],
  [0.72, 0.18, 0.13],
  [1.04, 0.08, 0.1],
] as const;
/** In tiles: the shafts meet this far beyond the side wall. */
const SOURCE = 2.5;
/** In tiles: strokes that rub it away round a lit block, one over another. */
const WARMTH = [2, 1.4, 0.9, 0.4];
/** In tiles: each arm of a corner of the next quarter. */
const BRACKET = 1.5;

export function middleOfQuarter(maze: Size, quarter: Quarter): Point {
  const [{ x, y }, { width, height }] = [cornerOf(maze, quarter), sizeOfQuarter(maze)];
  return { x: x + width / 2, y: y + height / 2 };
}

/** The middle of its top or bottom wall, whichever is the maze's. */
export function brinkOfQuarter(maze: Size, quarter: Quarter): Point {
  return { x: middleOfQuarter(maze, quarter).x, y: isBottom(quarter) ? maze.height - 0.5 : 0.5 };
}

/** The blocks that each texture has been rubbed away over. */
const rubbed = new WeakMap<Texture, string>();

/** Those that are lit keep their own warm light. */
export function drawBeams(
  frame: Frame,
  quarter: Quarter,
  lit: readonly Block[],
  alpha: number,
): void {
  const { pen, textures, game } = frame;
  const { maze } = game.board;
  const [middle, size] = [middleOfQuarter(maze, quarter), sizeOfQuarter(maze)];
  const [width, height] = [size.width + 2 * EDGE.room, size.height + 2 * EDGE.room];
  const texture = textures.painted(
    `moonlit ${quarter} ${width} ${height}`,
    width,
    height,
    () => {},
  );
  const shown = lit.map(({ tiles }) => tiles).join(' ');
  if (rubbed.get(texture) !== shown) {
    const brush = canvasOf(texture).getContext('2d')!;
    brush.reset();
    brush.drawImage(canvasOf(beamsOf(frame, width, height, isRight(quarter))), 0, 0);
    brush.scale(texture.width / width, texture.height / height);
    brush.translate(width / 2 - middle.x, height / 2 - middle.y);
    Object.assign(brush, { globalCompositeOperation: 'destination-out', lineJoin: 'round' });
    for (const edge of lit.map((block) => edgeOf(maze, block))) {
      Object.assign(brush, { globalAlpha: 1 }).fill(edge);
      for (const lineWidth of WARMTH)
        Object.assign(brush, { lineWidth, globalAlpha: 0.3 }).stroke(edge);
    }
    noteRepainted(texture);
    rubbed.set(texture, shown);
  }
  pen.draw(texture, { ...middle, alpha });
}

function beamsOf(
  { textures, comfort }: Frame,
  width: number,
  height: number,
  isFlipped: boolean,
): Texture {
  const inset = EDGE.room - EDGE.outside;
  return textures.painted(`moonbeams ${width} ${height} ${isFlipped}`, width, height, (brush) => {
    const scale = brush.canvas.width / width;
    brush.translate(brush.canvas.width / 2, brush.canvas.height / 2);
    // On its side, so that the light comes from the moon's wall.
    brush.transform(0, scale, isFlipped ? -scale : scale, 0, 0, 0);
    paintBeams(brush, height / 2 - inset, width / 2 - inset, comfort.highContrast);
  });
}

/** So far each way from the origin, and lit from above. */
function paintBeams(brush: Brush, across: number, down: number, isPlain: boolean): void {
  const edge = new Path2D();
  edge.roundRect(-across, -down, 2 * across, 2 * down, EDGE.radius);
  const line = (strokeStyle: string, lineWidth: number, globalAlpha: number): void =>
    Object.assign(brush, { strokeStyle, lineWidth, globalAlpha }).stroke(edge);
  if (isPlain) {
    Object.assign(brush, { fillStyle: SILVER.wash, globalAlpha: 0.22 }).fill(edge);
    brush.setLineDash([0.3, 0.2]);
    return line(SILVER.light, 0.14, 1);
  }
  const source = -down - SOURCE;
  const fading = brush.createRadialGradient(0, source, SOURCE, 0, source, 2 * down + 2 * SOURCE);
  fading.addColorStop(0, SILVER.core);
  fading.addColorStop(0.3, '#8fb0ffcc');
  fading.addColorStop(1, `${SILVER.wash}44`);
  brush.save();
  brush.clip(edge);
  Object.assign(brush, { fillStyle: SILVER.wash, globalAlpha: 0.17 }).fill(edge);
  brush.fillStyle = fading;
  // Each is three, one within another, to soften its sides.
  for (const [angle, width, alpha] of SHAFTS)
    for (const share of [0.35, 0.55, 0.75]) {
      const middle = Math.PI / 2 + angle;
      brush.beginPath();
      brush.moveTo(0, source);
      brush.arc(
        0,
        source,
        3 * Math.max(across, down),
        middle - share * width,
        middle + share * width,
      );
      Object.assign(brush, { globalAlpha: 0.7 * alpha }).fill();
    }
  brush.restore();
  for (const width of [1.1, 0.8, 0.5, 0.25]) line('#7fa4ff', width, 0.09);
  // Beaded, since it crosses lanes and a line would bar them.
  brush.setLineDash([0, 0.25]);
  brush.lineCap = 'round';
  line(SILVER.core, 0.08, 0.8);
}

/** Only its corners: it is where the moon goes next. */
export function drawCorners({ game, pen, textures }: Frame, quarter: Quarter): void {
  const { maze } = game.board;
  const [middle, { width, height }] = [middleOfQuarter(maze, quarter), sizeOfQuarter(maze)];
  for (const corner of [0, 1, 2, 3] as const) {
    const [x, y] = [isRight(corner) ? 1 : -1, isBottom(corner) ? 1 : -1];
    const side = 2 * BRACKET;
    const texture = textures.painted(`moon corner ${corner}`, side, side, (brush) => {
      const scale = brush.canvas.width / side;
      brush.setTransform(-x * scale, 0, 0, -y * scale, BRACKET * scale, BRACKET * scale);
      brush.moveTo(BRACKET, 0);
      brush.arcTo(0, 0, 0, BRACKET, EDGE.radius);
      brush.lineTo(0, BRACKET);
      Object.assign(brush, { strokeStyle: `${SILVER.light}c0`, lineWidth: 0.1 }).stroke();
    });
    pen.draw(texture, {
      x: middle.x + x * (width / 2 + EDGE.outside),
      y: middle.y + y * (height / 2 + EDGE.outside),
    });
  }
}
