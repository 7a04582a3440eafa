/** The level at which each part of a maze is drawn, and the outlines of those levels. */
import { heightOf, kindAt, type Maze } from '../../../maze/maze';
import { traceWalls, type Area } from '../../../maze/wall-outline';
import { pathOf } from '../walls';

export const GAP = -1;
/** In half tiles. */
const CORNER_RADIUS = 0.14;

/** `null` for a wall, and outside the maze. */
function footingAt(maze: Maze, x: number, y: number): number | null {
  if (x < 0 || y < 0 || x >= maze.width || y >= maze.height) return null;
  const tile = y * maze.width + x;
  const { footing } = kindAt(maze, tile);
  if (footing === 'wall') return null;
  return footing === 'gap' ? GAP : heightOf(maze, tile);
}

/** A row of gaps under a roof is drawn as the front of its house. This is a ladder in such a row. */
export function leansOnFront(maze: Maze, x: number, y: number): boolean {
  const level = footingAt(maze, x, y);
  if (level === null || !kindAt(maze, y * maze.width + x).isLadder) return false;
  const sides = [footingAt(maze, x - 1, y), footingAt(maze, x + 1, y)];
  return (
    sides.includes(GAP) &&
    sides.every((side) => (side ?? GAP) === GAP) &&
    (footingAt(maze, x, y - 1) ?? GAP) > level &&
    footingAt(maze, x, y + 1) === level
  );
}

export function levelAt(maze: Maze, x: number, y: number): number | null {
  return leansOnFront(maze, x, y) ? GAP : footingAt(maze, x, y);
}

export interface Levels {
  /** The area, in half tiles. */
  halves: Area;
  /** By half tiles from the maze's corner. */
  at(x: number, y: number): number;
  /** In tiles. */
  regionOf(isIn: (level: number) => boolean): Path2D;
}

/**
 * Heights are traced by quarter tiles. A wall stands back from its tile's edge, and each quarter of
 * the strip that this uncovers is at the level of the ground beside it.
 */
export function levelsOf(maze: Maze, area: Area): Levels {
  const halves = { x: area.x * 2, y: area.y * 2, width: area.width * 2, height: area.height * 2 };
  const workOut = (halfX: number, halfY: number): number => {
    const [x, y] = [halfX >> 1, halfY >> 1];
    const [besideX, besideY] = [x + (halfX & 1) * 2 - 1, y + (halfY & 1) * 2 - 1];
    return (
      levelAt(maze, x, y) ??
      levelAt(maze, besideX, y) ??
      levelAt(maze, x, besideY) ??
      levelAt(maze, besideX, besideY) ??
      0
    );
  };
  const known = Int8Array.from({ length: halves.width * halves.height }, (_, i) =>
    workOut(halves.x + (i % halves.width), halves.y + Math.floor(i / halves.width)),
  );
  const at = (x: number, y: number): number => {
    const [column, row] = [x - halves.x, y - halves.y];
    const isKnown = column >= 0 && row >= 0 && column < halves.width && row < halves.height;
    return isKnown ? known[row * halves.width + column]! : workOut(x, y);
  };
  const regionOf = (isIn: (level: number) => boolean): Path2D => {
    const outlines = traceWalls((x, y) => isIn(at(x, y)), halves, 0);
    return pathOf(
      outlines.map((corners) =>
        corners.map(({ x, y }) => ({ x: x / 2, y: y / 2, radius: CORNER_RADIUS / 2 })),
      ),
    );
  };
  return { halves, at, regionOf };
}
