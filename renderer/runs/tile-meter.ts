/** Checking a maze costs by its size, and a replay can hold hundreds of huge ones in a few bytes. */
import { FileError } from '../formats/file-error';
import type { Maze } from '../maze/maze';

/** Ten hours of the shortest nights there can be. */
const MOST_TILES = 2_500_000;

/** Returns a function that passes mazes through, and throws once they come to too many tiles. */
export function createTileMeter(): (maze: Maze) => Maze {
  let tiles = 0;
  return (maze) => {
    tiles += maze.tiles.length;
    if (tiles > MOST_TILES)
      throw new FileError('problem.replayTooManyTiles', { limit: MOST_TILES });
    return maze;
  };
}
