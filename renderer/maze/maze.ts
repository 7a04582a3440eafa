export const TILE = {
  wall: '#',
  floor: ' ',
  sweet: '.',
  pumpkin: 'o',
  gap: '_',
  heroStart: 'P',
  ghostStart: 'G',
  door: '-',
  ladder: 'H',
} as const;

export type TileKind = (typeof TILE)[keyof typeof TILE];

export const LIMITS = { side: 512, heroStarts: 4, ghosts: 1000 } as const;

/** A place in the tile table: `row * width + column`. */
export type Tile = number;

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The tile table, which never changes once made. Everything else about a maze derives from it. */
export interface Maze extends Readonly<Size> {
  readonly name: string;
  readonly author?: string;
  readonly theme?: string;
  /** One `TileKind` a tile. */
  readonly tiles: string;
  /** One digit a tile. */
  readonly heights: string;
}

/** Whether it is too big to show whole: shrunk to fit, its actors would be too small to read. */
export function scrolls({ width, height }: Size): boolean {
  return width > 56 || height > 32;
}

/** Whether there is anything in it to climb or leap. */
export function hasRelief({ tiles, heights }: Maze): boolean {
  return tiles.includes(TILE.gap) || /[^0]/.test(heights);
}

export function placeOf({ width }: Size, tile: Tile): Point {
  return { x: tile % width, y: Math.floor(tile / width) };
}

/** The nearest column and row that are in the maze. */
export function keptInside({ width, height }: Size, { x, y }: Point): Point {
  return { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
}

/** In tiles from the maze's top left corner, as drawing measures. */
export function middleOf(size: Size, tile: Tile): Point {
  const { x, y } = placeOf(size, tile);
  return { x: x + 0.5, y: y + 0.5 };
}

export function heightOf(maze: Maze, tile: Tile): number {
  return Number(maze.heights[tile]);
}

/** In reading order. */
export function tilesOfKind({ tiles }: Maze, kind: TileKind): Tile[] {
  const found: Tile[] = [];
  for (let at = tiles.indexOf(kind); at >= 0; at = tiles.indexOf(kind, at + 1)) found.push(at);
  return found;
}
