/** Maps leave blank rows round the maze, for the score and the lives. */
import { checkMaze } from '../../maze/check';
import { TILE, type Maze, type Point, type Size, type Tile } from '../../maze/maze';
import { rowsOf } from '../tile-table';

type Box = Point & Size;

/**
 * What is left without the outer rows and columns that are bare floor, or wall that was never
 * drawn. They stay if the maze needs them, as it does a corridor round its outside.
 */
export function withoutMargins(
  maze: Maze,
  isUndrawn: (tile: Tile) => boolean,
): { maze: Maze; from: Point } {
  const { tiles, heights, width, height } = maze;
  const isWall = (tile: Tile): boolean => tiles[tile] === TILE.wall;
  const box =
    boxRound(maze, (tile) => tiles[tile] !== TILE.floor || heights[tile] !== '0', 0) ??
    // The corridors of such a map need one row of that wall round them.
    boxRound(
      maze,
      (tile) => !(isWall(tile) && isUndrawn(tile)),
      Number(!hasDrawn(maze, isWall, isUndrawn)),
    );
  const whole = { maze, from: { x: 0, y: 0 } };
  if (!box || (box.width === width && box.height === height)) return whole;

  const cut = (table: string): string =>
    rowsOf(table, width)
      .slice(box.y, box.y + box.height)
      .map((row) => row.slice(box.x, box.x + box.width))
      .join('');
  const size = { width: box.width, height: box.height };
  const trimmed = { ...maze, ...size, tiles: cut(tiles), heights: cut(heights) };
  const isWorse = checkMaze(trimmed).length > checkMaze(maze).length;
  return isWorse ? whole : { maze: trimmed, from: { x: box.x, y: box.y } };
}

function hasDrawn(
  { tiles }: Maze,
  isWall: (tile: Tile) => boolean,
  isUndrawn: (tile: Tile) => boolean,
): boolean {
  return Array.from(tiles).some((_, tile) => isWall(tile) && !isUndrawn(tile));
}

/** `null` if it would hold nothing, or everything. */
function boxRound(
  { width, height }: Size,
  counts: (tile: Tile) => boolean,
  border: number,
): Box | null {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let tile = 0; tile < width * height; tile++) {
    if (!counts(tile)) continue;
    const [x, y] = [tile % width, Math.floor(tile / width)];
    left = Math.min(left, Math.max(0, x - border));
    top = Math.min(top, Math.max(0, y - border));
    right = Math.max(right, Math.min(width, x + 1 + border));
    bottom = Math.max(bottom, Math.min(height, y + 1 + border));
  }
  const box = { x: left, y: top, width: right - left, height: bottom - top };
  return box.width <= 0 || box.width * box.height === width * height ? null : box;
}
