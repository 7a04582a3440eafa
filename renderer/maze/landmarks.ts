import { tilesOfKind, type Maze, type Tile, type TileKind } from './maze';

const found = new WeakMap<Maze, Map<TileKind, readonly Tile[]>>();

/** As `tilesOfKind`, for what is asked on every tick. A maze is replaced and never altered. */
export function landmarks(maze: Maze, kind: TileKind): readonly Tile[] {
  let known = found.get(maze);
  if (!known) found.set(maze, (known = new Map()));
  let tiles = known.get(kind);
  if (!tiles) known.set(kind, (tiles = tilesOfKind(maze, kind)));
  return tiles;
}

export function hasAny(maze: Maze, kinds: readonly TileKind[]): boolean {
  return kinds.some((kind) => landmarks(maze, kind).length > 0);
}
