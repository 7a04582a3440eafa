/** The walls of the houses, seen below every edge that faces the player. */
import { townColours, type TownColours } from '../../../art/town';
import { scramble } from '../../../maze/random';
import type { Brush, Easel } from '../easel';
import { GAP, leansOnFront, levelAt, type Levels } from './levels';

/** In tiles. Over ground that is walked on, a front has only a strip; over a gap, all the room. */
const STRIP = 0.4;
const DEEPEST = 2;
/** How far a house's foot stands into the street, and how far its windows light that. */
const FOOT = 0.14;
const LAMPLIGHT = 0.95;

interface Front {
  /** Of its top left corner, in tiles. It is half a tile wide. */
  x: number;
  y: number;
  level: number;
  depth: number;
  /** Otherwise it goes down into the dark. */
  isOnGround: boolean;
}

/** Those that stand on ground of that level, or with `GAP`, those that are over gaps. */
export function paintFronts(brush: Brush, easel: Easel, levels: Levels, over: number): void {
  const colours = townColours(easel.isPlain);
  const fronts = frontsOver(levels, over);
  // Whole pixels, or a seam would show between one half tile and the next.
  const snap = (x: number): number => Math.round(x * easel.tileSize) / easel.tileSize;
  const fill = (
    { x, y }: Front,
    style: string | CanvasGradient,
    from: number,
    to: number,
  ): void => {
    brush.fillStyle = style;
    brush.fillRect(snap(x), y + from, snap(x + 0.5) - snap(x), to - from);
  };
  const fade = (front: Front, from: number, to: number, start: string, end: string): void => {
    const gradient = brush.createLinearGradient(0, front.y + from, 0, front.y + to);
    gradient.addColorStop(0, start);
    gradient.addColorStop(1, end);
    fill(front, gradient, from, to);
  };

  for (const front of fronts) fill(front, colours.storeys[front.level]!.front, 0, front.depth);
  for (const front of fronts) {
    if (Number.isInteger(front.x) && front.level > 0) paintBay(brush, easel, colours, front);
  }
  for (const front of fronts) {
    const { depth, isOnGround } = front;
    if (!isOnGround) fade(front, 0, depth, `${colours.drop}30`, colours.drop);
    else {
      fade(front, 0, Math.min(0.45, 0.6 * depth), '#000000a0', '#00000000');
      fill(front, colours.timber, depth - 0.06, depth);
      fade(front, depth, depth + 0.2, '#00000080', '#00000000');
    }
  }
}

function frontsOver({ halves, at }: Levels, over: number): Front[] {
  const fronts: Front[] = [];
  for (let y = halves.y; y < halves.y + halves.height; y++) {
    for (let x = halves.x; x < halves.x + halves.width; x++) {
      if (at(x, y) !== over || at(x, y - 1) <= over) continue;
      const level = at(x, y - 1);
      let gaps = 0;
      while (gaps < 2 * DEEPEST && at(x, y + gaps) === GAP) gaps++;
      const below = at(x, y + gaps);
      const isOnGround = below !== GAP && below < level;
      const room = level === 0 ? Math.min(gaps / 2, 2 * STRIP) : gaps / 2;
      const depth = gaps === 0 ? STRIP : room + (isOnGround ? FOOT : 0);
      fronts.push({ x: x / 2, y: y / 2, level, depth, isOnGround });
    }
  }
  return fronts;
}

/** One tile's width of a house: a post, and a window for each storey or else a door. */
function paintBay(brush: Brush, easel: Easel, colours: TownColours, front: Front): void {
  const { maze, isPlain } = easel;
  const { x, y, depth, isOnGround } = front;
  const [column, row] = [x, Math.floor(y)];
  if (levelAt(maze, column, row) === null || levelAt(maze, column, row - 1) === null) return;
  const luck = (storey: number): number => scramble((row + storey) * maze.width + column) % 12;
  brush.fillStyle = colours.timber;
  brush.fillRect(x - 0.035, y, 0.07, depth);
  // Windows in a strip would be lost among the sweets.
  if (depth < 1 || leansOnFront(maze, column, row)) return;
  const storeys = Math.floor(depth);
  for (let storey = 0; storey < storeys; storey++) {
    const isGroundFloor = isOnGround && storey === storeys - 1;
    if (isGroundFloor && luck(storey) >= 10) {
      paintDoor(brush, colours, x, y + depth);
      continue;
    }
    const isLit = luck(storey) < 8;
    paintWindow(brush, colours, x, y + storey, isLit);
    if (isLit && isGroundFloor && !isPlain) paintLamplight(brush, colours, x + 0.5, y + depth);
  }
}

function paintWindow(
  brush: Brush,
  { timber, window }: TownColours,
  x: number,
  y: number,
  isLit: boolean,
): void {
  brush.beginPath();
  brush.roundRect(x + 0.3, y + 0.32, 0.4, 0.52, [0.2, 0.2, 0, 0]);
  Object.assign(brush, { fillStyle: isLit ? window.lit : window.unlit }).fill();
  brush.rect(x + 0.5, y + 0.32, 0, 0.52);
  brush.rect(x + 0.3, y + 0.6, 0.4, 0);
  Object.assign(brush, { strokeStyle: timber, lineWidth: 0.055 }).stroke();
}

function paintDoor(brush: Brush, { timber, window }: TownColours, x: number, foot: number): void {
  brush.beginPath();
  brush.roundRect(x + 0.25, foot - 0.8, 0.5, 0.8, [0.25, 0.25, 0, 0]);
  brush.fillStyle = timber;
  brush.fill();
  brush.fillStyle = window.lit;
  brush.fillRect(x + 0.61, foot - 0.4, 0.06, 0.06);
}

function paintLamplight(brush: Brush, { window }: TownColours, x: number, foot: number): void {
  const glow = brush.createRadialGradient(x, foot, 0, x, foot, LAMPLIGHT);
  glow.addColorStop(0, `${window.lit}55`);
  glow.addColorStop(1, `${window.lit}00`);
  brush.fillStyle = glow;
  brush.fillRect(x - LAMPLIGHT, foot, 2 * LAMPLIGHT, LAMPLIGHT);
}
