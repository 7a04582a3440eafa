/** A maze grows and shrinks about its middle, so that a symmetric one stays so. */
import { pointAt, TILE, type Maze, type Point, type Size, type Tile } from '../maze/maze';
import { canStandOn, WALKER } from '../maze/moves';

/**
 * Where the top left of a maze of that size lies on `under`. Each size has its own middle tile, and
 * those are lined up, so that steps of one tile take turns at the two sides.
 */
function cornerOn(under: Size, size: Size): Point {
  const along = (side: keyof Size): number =>
    Math.ceil(under[side] / 2) - Math.ceil(size[side] / 2);
  return { x: along('width'), y: along('height') };
}

function tileAt({ width, height }: Size, x: number, y: number): Tile | null {
  return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : null;
}

/** `cellAt` gives a tile's mark and then its height. */
function redrawn(maze: Maze, size: Size, cellAt: (at: Point) => string): Maze {
  const { width, height } = size;
  const cells = Array.from({ length: width * height }, (_, tile) => cellAt(pointAt(size, tile)));
  const table = (part: number): string => cells.map((cell) => cell[part]).join('');
  return { ...maze, width, height, tiles: table(0), heights: table(1) };
}

const cellOf = ({ tiles, heights }: Maze, tile: Tile): string => tiles[tile]! + heights[tile]!;

/** Wall, but in line with a tunnel, which is drawn out to the new edge. */
function cellBeyond(maze: Maze, x: number, y: number): string {
  const [right, bottom] = [maze.width - 1, maze.height - 1];
  const isBeside = x < 0 || x > right;
  const ends = isBeside
    ? [tileAt(maze, 0, y), tileAt(maze, right, y)]
    : [tileAt(maze, x, 0), tileAt(maze, x, bottom)];
  if (!ends.every((end) => end !== null && canStandOn(maze, end, WALKER))) return `${TILE.wall}0`;
  const mouth = ends[(isBeside ? x : y) < 0 ? 0 : 1]!;
  // The two ends may be at different heights, and joined by that ladder.
  return (maze.tiles[mouth] === TILE.ladder ? TILE.ladder : TILE.floor) + maze.heights[mouth]!;
}

export function resized(maze: Maze, size: Size): Maze {
  const corner = cornerOn(maze, size);
  return redrawn(maze, size, (at) => {
    const [x, y] = [at.x + corner.x, at.y + corner.y];
    const tile = tileAt(maze, x, y);
    return tile === null ? cellBeyond(maze, x, y) : cellOf(maze, tile);
  });
}

/** The maze as it now is, with all that was cut from `uncut` put back round it. */
export function withOffcuts(maze: Maze, uncut: Maze): Maze {
  const { tiles, heights } = resized(uncut, maze);
  if (tiles === maze.tiles && heights === maze.heights) {
    const { width, height } = uncut;
    return { ...maze, width, height, tiles: uncut.tiles, heights: uncut.heights };
  }
  const whole = resized(uncut, {
    width: Math.max(maze.width, uncut.width),
    height: Math.max(maze.height, uncut.height),
  });
  const corner = cornerOn(whole, maze);
  return redrawn(maze, whole, ({ x, y }) => {
    const tile = tileAt(maze, x - corner.x, y - corner.y);
    return tile === null ? cellOf(whole, y * whole.width + x) : cellOf(maze, tile);
  });
}
