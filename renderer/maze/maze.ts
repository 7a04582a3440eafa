import { TILE_KINDS, type TileEntry } from './tile-kinds';

type TileName = keyof typeof TILE_KINDS;
type Marks = { readonly [Name in TileName]: (typeof TILE_KINDS)[Name]['mark'] };

/** A kind of tile goes by its mark. */
export type TileKind = Marks[TileName];

export interface NamedEntry extends TileEntry {
  readonly name: TileName;
  readonly mark: TileKind;
}

/** The entries of `TILE_KINDS`, in order. */
export const KINDS: readonly NamedEntry[] = (Object.keys(TILE_KINDS) as TileName[]).map((name) => {
  const entry: Omit<NamedEntry, 'name'> = TILE_KINDS[name];
  const { mark, word, since, footing, isLadder, stream, isPassage } = entry;
  const { ghost, objective, limit, cutOff, lay, tiled } = entry;
  // Spelled out to give all one shape: moves read them millions of times as a big maze loads.
  return {
    name,
    mark,
    word,
    since,
    footing,
    isLadder,
    stream,
    isPassage,
    ghost,
    objective,
    limit,
    cutOff,
    lay,
    tiled,
  };
});

export const TILE = Object.fromEntries(KINDS.map(({ name, mark }) => [name, mark])) as Marks;

const KIND_BY_CODE = Array.from({ length: 128 }, (_, code) =>
  KINDS.find(({ mark }) => mark.charCodeAt(0) === code),
);

export function isTileKind(mark: string): mark is TileKind {
  return mark.length === 1 && KIND_BY_CODE[mark.charCodeAt(0)] !== undefined;
}

export function kindOf(mark: TileKind): NamedEntry {
  return KIND_BY_CODE[mark.charCodeAt(0)]!;
}

export function kindAt({ tiles }: Maze, tile: Tile): NamedEntry {
  return KIND_BY_CODE[tiles.charCodeAt(tile)]!;
}

/** `nameLength` is for a name, an author or a theme, in the units of `String.length`. */
export const LIMITS = { side: 512, heroStarts: 4, ghosts: 1000, nameLength: 100 } as const;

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

/** Whether the rules treat it as bigger than a screen. What is shown is up to `view/framing.ts`. */
export function scrolls({ width, height }: Size): boolean {
  return width > 56 || height > 32;
}

export function hasFooting({ tiles }: Maze, footing: TileEntry['footing']): boolean {
  return KINDS.some((kind) => kind.footing === footing && tiles.includes(kind.mark));
}

/** Whether there is anything in it to climb or leap. */
export function hasRelief(maze: Maze): boolean {
  return hasFooting(maze, 'gap') || /[^0]/.test(maze.heights);
}

/** Whether it is drawn with streets and roofs: a ladder calls for those even where all is level. */
export function isTown(maze: Maze): boolean {
  return hasRelief(maze) || maze.tiles.includes(TILE.ladder);
}

export function pointAt({ width }: Size, tile: Tile): Point {
  return { x: tile % width, y: Math.floor(tile / width) };
}

/** Across plus down, in whatever unit the points are in. */
export function gridDistance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** The nearest column and row that are in the maze. */
export function keptInside({ width, height }: Size, { x, y }: Point): Point {
  return { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
}

/** In tiles from the maze's top left corner, as drawing measures. */
export function middleOf(size: Size, tile: Tile): Point {
  const { x, y } = pointAt(size, tile);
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

/** Of every kind of ghost, in reading order. */
export function ghostStartsIn(maze: Maze): Tile[] {
  return KINDS.flatMap(({ mark, ghost }) => (ghost ? tilesOfKind(maze, mark) : [])).sort(
    (a, b) => a - b,
  );
}
