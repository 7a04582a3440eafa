import { TILE, tilesOfKind, type Maze, type Tile } from '../../maze/maze';

/** What is asked of a maze on every tick. `beds` are where its wisps first sleep. */
export interface Landmarks {
  gates: readonly Tile[];
  graves: readonly Tile[];
  beds: readonly Tile[];
  kinds: ReadonlySet<string>;
  throne: Tile | undefined;
}

const found = new WeakMap<Maze, Landmarks>();

export function landmarksOf(maze: Maze): Landmarks {
  if (!found.has(maze)) {
    found.set(maze, {
      gates: tilesOfKind(maze, TILE.gate),
      graves: tilesOfKind(maze, TILE.grave),
      beds: tilesOfKind(maze, TILE.wisp),
      kinds: new Set(maze.tiles),
      throne: tilesOfKind(maze, TILE.king)[0],
    });
  }
  return found.get(maze)!;
}
