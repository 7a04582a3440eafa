/** Which tiles each of the editor's tools covers. */
import { pointAt, type Maze, type Point, type Size, type Tile } from '../maze/maze';

export const MIRRORS = ['across', 'both', 'none'] as const;
export type Mirror = (typeof MIRRORS)[number];

/** With no diagonal steps, since nobody can walk one. */
export function line({ width }: Size, from: Point, to: Point): Tile[] {
  const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const tiles = [from.y * width + from.x];
  for (let across = 0, down = 0; across < dx || down < dy;) {
    const goesAcross = (2 * across + 1) * dy < (2 * down + 1) * dx;
    if (goesAcross) across++;
    else down++;
    tiles.push(
      (from.y + down * Math.sign(to.y - from.y)) * width +
        from.x +
        across * Math.sign(to.x - from.x),
    );
  }
  return tiles;
}

export function rectangle({ width }: Size, from: Point, to: Point, isSolid: boolean): Tile[] {
  const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
  const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
  const tiles: Tile[] = [];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      if (isSolid || x === left || x === right || y === top || y === bottom)
        tiles.push(y * width + x);
    }
  }
  return tiles;
}

/** All the tiles that are joined to the start and alike by `likenessOf`. */
export function patch(maze: Maze, start: Tile, likenessOf: (tile: Tile) => string): Tile[] {
  const likeness = likenessOf(start);
  const found = new Set([start]);
  for (const tile of found) {
    const x = tile % maze.width;
    const beside = [
      x > 0 ? tile - 1 : -1,
      x < maze.width - 1 ? tile + 1 : -1,
      tile - maze.width,
      tile + maze.width,
    ];
    for (const next of beside) {
      if (next >= 0 && next < maze.tiles.length && likenessOf(next) === likeness) found.add(next);
    }
  }
  return [...found];
}

export interface Flip {
  across: boolean;
  down: boolean;
}

/** The images that each mirror makes, beginning with the thing itself. */
export const FLIPS: Record<Mirror, readonly Flip[]> = {
  none: [{ across: false, down: false }],
  across: [false, true].map((across) => ({ across, down: false })),
  both: [false, true].flatMap((down) => [false, true].map((across) => ({ across, down }))),
};

export function flipped(size: Size, tile: Tile, { across, down }: Flip): Tile {
  const { x, y } = pointAt(size, tile);
  return (down ? size.height - 1 - y : y) * size.width + (across ? size.width - 1 - x : x);
}
