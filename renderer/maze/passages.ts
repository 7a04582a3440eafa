import { kindAt, KINDS, tilesOfKind, type Maze, type Tile } from './maze';

/** Asked for in the middle of play, where searching the maze each time would be too slow. */
const found = new WeakMap<Maze, ReadonlyMap<Tile, Tile>>();

/** From each end of a passage to its other end. Ends that are not a pair lead nowhere. */
export function passagesOf(maze: Maze): ReadonlyMap<Tile, Tile> {
  const known = found.get(maze);
  if (known) return known;
  const passages = new Map<Tile, Tile>();
  for (const { mark } of KINDS.filter(({ isPassage }) => isPassage)) {
    const ends = tilesOfKind(maze, mark);
    if (ends.length === 2) passages.set(ends[0]!, ends[1]!).set(ends[1]!, ends[0]!);
  }
  found.set(maze, passages);
  return passages;
}

/**
 * Where one is after walking onto a tile, and equally the tile to walk onto in order to be there.
 * It is the tile itself unless that is a passage.
 */
export function otherEnd(maze: Maze, tile: Tile): Tile {
  return kindAt(maze, tile).isPassage ? (passagesOf(maze).get(tile) ?? tile) : tile;
}
