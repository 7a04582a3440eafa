import { DIRECTIONS, DX, DY, RIGHT, type Direction } from './direction';
import { kindAt, type Maze, type Point, type Size } from './maze';
import { neighbour } from './moves';

/** In tiles. Walls stand back from the tile's edge, so that a corridor fits a 1.5-tile actor. */
export const WALL_INSET = 0.29;
const CORNER_RADIUS = 0.48;

/** A right angle of an outline, rounded by an arc. Straight lines join one arc to the next. */
export interface Corner extends Point {
  radius: number;
}

/** A closed loop with the wall on its right: clockwise round a block, anticlockwise round a hole. */
export type Outline = Corner[];

export type Area = Point & Size;
export type WallTest = (x: number, y: number) => boolean;

/** Outlines are only right this many tiles in from the edge of what was traced. */
export const TRACING_MARGIN = 3;

/** By so much on every side, which may be negative. */
export function widened({ x, y, width, height }: Area, by: number): Area {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

const turnLeft = (dir: Direction): Direction => ((dir + 1) % 4) as Direction;
const turnRight = (dir: Direction): Direction => ((dir + 3) % 4) as Direction;

/**
 * Where walls are drawn: on wall tiles, and just outside any stretch of edge that is open but
 * leads nowhere, since that edge is a wall too.
 */
export function wallsOf(maze: Maze): WallTest {
  const { width, height } = maze;
  const isSolid = (tile: number): boolean => kindAt(maze, tile).footing === 'wall';
  const isInside = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < width && y < height;

  /** What an open edge tile finds when it goes out to `x, y`; `null` if there is no such tile. */
  const edgeTowards = (x: number, y: number): 'tunnel' | 'closed' | null => {
    const dir = DIRECTIONS.find((d) => isInside(x - DX[d], y - DY[d]));
    if (dir === undefined || isInside(x, y)) return null;
    const tile = (y - DY[dir]) * width + x - DX[dir];
    if (isSolid(tile)) return null;
    const across = neighbour(maze, tile, dir);
    return across === tile || isSolid(across) ? 'closed' : 'tunnel';
  };

  return (x, y) => {
    if (isInside(x, y)) return isSolid(y * width + x);
    if (x < -1 || y < -1 || x > width || y > height) return false;
    const edge = edgeTowards(x, y);
    if (edge) return edge === 'closed';
    // One tile more at each end joins that wall to the maze's own.
    return DIRECTIONS.some((dir) => edgeTowards(x + DX[dir], y + DY[dir]) === 'closed');
  };
}

/** Whether any wall is drawn outside the maze. */
export function hasOuterWalls(maze: Maze): boolean {
  const isWall = wallsOf(maze);
  for (let x = 0; x < maze.width; x++) if (isWall(x, -1) || isWall(x, maze.height)) return true;
  for (let y = 0; y < maze.height; y++) if (isWall(-1, y) || isWall(maze.width, y)) return true;
  return false;
}

/**
 * Traces the walls within an area, in tiles from the maze's top left corner. Walls are cut off at
 * the area's edge; two tiles in from it the outlines are those of the whole maze.
 */
export function traceWalls(isWallAnywhere: WallTest, area: Area, inset = WALL_INSET): Outline[] {
  const isWall: WallTest = (x, y) =>
    x >= area.x &&
    y >= area.y &&
    x < area.x + area.width &&
    y < area.y + area.height &&
    isWallAnywhere(x, y);

  // Every loop runs along the top of some wall tile, so those are the only starts to try.
  const tracedTops = new Set<number>();
  const keyOf = (x: number, y: number): number => (y - area.y) * area.width + x - area.x;

  /** Walks on the wall tiles, keeping open ground on the left. */
  const trace = (startX: number, startY: number): Point[] => {
    const points: Point[] = [];
    let [x, y] = [startX, startY];
    let dir: Direction = RIGHT;
    do {
      if (dir === RIGHT) tracedTops.add(keyOf(x, y));
      const left = turnLeft(dir);
      const cornerAt = (ahead: number): Point => ({
        x: x + 0.5 + DX[dir] * ahead + DX[left] * (0.5 - inset),
        y: y + 0.5 + DY[dir] * ahead + DY[left] * (0.5 - inset),
      });
      const aheadX: number = x + DX[dir];
      const aheadY: number = y + DY[dir];
      if (!isWall(aheadX, aheadY)) {
        // Trying this first keeps walls that only touch at a corner apart.
        points.push(cornerAt(0.5 - inset));
        dir = turnRight(dir);
      } else if (isWall(aheadX + DX[left], aheadY + DY[left])) {
        points.push(cornerAt(0.5 + inset));
        [x, y, dir] = [aheadX + DX[left], aheadY + DY[left], left];
      } else {
        [x, y] = [aheadX, aheadY];
      }
    } while (x !== startX || y !== startY || dir !== RIGHT);
    return points;
  };

  const outlines: Outline[] = [];
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      if (isWall(x, y) && !isWall(x, y - 1) && !tracedTops.has(keyOf(x, y))) {
        outlines.push(roundCorners(trace(x, y)));
      }
    }
  }
  return outlines;
}

/** An arc takes at most half of each side it meets, so that neighbouring arcs never overlap. */
function roundCorners(points: Point[]): Outline {
  return points.map((point, i) => {
    const halfSideTo = (other: Point): number =>
      Math.hypot(other.x - point.x, other.y - point.y) / 2;
    const [before, after] = [points.at(i - 1)!, points[(i + 1) % points.length]!];
    return { ...point, radius: Math.min(CORNER_RADIUS, halfSideTo(before), halfSideTo(after)) };
  });
}
