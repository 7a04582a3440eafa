import { TILE, type Maze, type Point } from './maze';
import { WALL_INSET, type Area } from './wall-outline';

/** In tiles. Bigger blocks are filled with several rectangles of at most this size. */
const WIDEST = 11;
const TALLEST = 6;
const LARGEST_PROP = 2.2;
const PADDING = 0.14;

/** The centre and side of a square that fits inside a wall's outline, in tiles. */
export interface PropSpot extends Point {
  size: number;
}

/** Finds rectangles of solid wall, the roomiest first, and spaces props along each. */
export function propSpots({ width, height, tiles }: Maze): PropSpot[] {
  const wallsToRight = new Uint8Array(tiles.length);
  for (let tile = tiles.length - 1; tile >= 0; tile--) {
    const beyond = (tile + 1) % width === 0 ? 0 : wallsToRight[tile + 1]!;
    if (tiles[tile] === TILE.wall) wallsToRight[tile] = Math.min(beyond + 1, WIDEST);
  }

  const rectangles: Area[] = [];
  for (let tile = 0; tile < tiles.length; tile++) {
    const [x, y] = [tile % width, Math.floor(tile / width)];
    let best: Area | null = null;
    let across = wallsToRight[tile]!;
    for (let down = 2; down <= TALLEST && y + down <= height; down++) {
      across = Math.min(across, wallsToRight[tile + (down - 1) * width]!);
      if (across < 2) break;
      const candidate = { x, y, width: across, height: down };
      if (!best || roominess(candidate) > roominess(best)) best = candidate;
    }
    if (best) rectangles.push(best);
  }
  rectangles.sort((a, b) => roominess(b) - roominess(a));

  const isTaken = new Uint8Array(tiles.length);
  const claim = (area: Area): boolean => {
    const starts = Array.from({ length: area.height }, (_, y) => (area.y + y) * width + area.x);
    const isFree = (at: number): boolean =>
      wallsToRight[at]! >= area.width && !isTaken.subarray(at, at + area.width).includes(1);
    if (!starts.every(isFree)) return false;
    for (const at of starts) isTaken.fill(1, at, at + area.width);
    return true;
  };
  // Each rectangle's mirror image has the next pick, so a symmetric maze is furnished symmetrically.
  return rectangles
    .flatMap((area) => [area, { ...area, x: width - area.x - area.width }])
    .filter((area) => !isTaken[area.y * width + area.x] && claim(area))
    .flatMap(spotsAlong);
}

function roominess({ width, height }: Area): number {
  return Math.min(width, height, 3) * 1000 + width * height;
}

function spotsAlong({ x, y, width, height }: Area): PropSpot[] {
  const size = Math.min(Math.min(width, height) - 2 * (WALL_INSET + PADDING), LARGEST_PROP);
  const count = Math.max(1, Math.floor(Math.max(width, height) / (size + 1.2)));
  return Array.from({ length: count }, (_, i) => {
    const along = (i + 0.5) / count;
    const isWide = width >= height;
    return { x: x + width * (isWide ? along : 0.5), y: y + height * (isWide ? 0.5 : along), size };
  });
}
