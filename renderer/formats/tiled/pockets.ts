/** Tile art draws a thick wall as an outline round blank tiles, and leaves blank what is outside. */
import { DIRECTIONS } from '../../maze/direction';
import { TILE, type Maze, type Tile } from '../../maze/maze';
import { neighbour } from '../../maze/moves';

/**
 * Bare floor that is sealed off from everything else becomes wall. The inside of an outline runs
 * along less wall than the corridor round it, so sealed floor that runs along more is the maze
 * itself, and stays.
 */
export function withPocketsFilled(maze: Maze): Maze {
  if (!maze.tiles.includes(TILE.heroStart)) return maze;
  const tiles = Array.from(maze.tiles, (kind) => (kind === TILE.floor ? TILE.wall : kind));
  const reached = [...tiles.keys()].filter((tile) => tiles[tile] !== TILE.wall);
  for (const tile of reached) {
    for (const dir of DIRECTIONS) {
      const next = neighbour(maze, tile, dir);
      if (tiles[next] === maze.tiles[next]) continue;
      tiles[next] = TILE.floor;
      reached.push(next);
    }
  }
  const sealed = [...tiles.keys()].filter((tile) => tiles[tile] !== maze.tiles[tile]);
  const isMost = wallsAlong(maze, sealed) > wallsAlong(maze, reached);
  return isMost ? maze : { ...maze, tiles: tiles.join('') };
}

function wallsAlong(maze: Maze, tiles: Tile[]): number {
  let count = 0;
  for (const tile of tiles) {
    for (const dir of DIRECTIONS) if (maze.tiles[neighbour(maze, tile, dir)] === TILE.wall) count++;
  }
  return count;
}
