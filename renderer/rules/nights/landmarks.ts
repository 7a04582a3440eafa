import { TILE, tilesOfKind, type Maze, type Tile } from '../../maze/maze';

/** The tiles that the rules ask after on every tick. */
export interface Landmarks {
  gates: readonly Tile[];
  graves: readonly Tile[];
  hasCorn: boolean;
  throne: Tile | undefined;
}

const found = new WeakMap<Maze, Landmarks>();

export function landmarksOf(maze: Maze): Landmarks {
  if (!found.has(maze)) {
    found.set(maze, {
      gates: tilesOfKind(maze, TILE.gate),
      graves: tilesOfKind(maze, TILE.grave),
      hasCorn: maze.tiles.includes(TILE.corn),
      throne: tilesOfKind(maze, TILE.king)[0],
    });
  }
  return found.get(maze)!;
}
