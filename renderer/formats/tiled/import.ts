/** The last steps from a map to the maze that a player is given. */
import { completeMaze } from '../../maze/complete';
import type { Maze } from '../../maze/maze';
import type { Problem } from '../../maze/problem';
import { topTiles, type TiledMap } from './map';
import { withoutMargins } from './margins';
import { mazeFromTiled, withPocketsFilled } from './place';
import { EMPTY, type Meanings } from './symbols';

export interface TiledImport {
  maze: Maze;
  /** A tileset that could not be had, and margins that were trimmed. */
  notes: Problem[];
  /** What was left out. Places are in the maze, not the map. */
  unplaced: Problem[];
  /** What completing it did. */
  changes: Problem[];
}

export function importTiled(map: TiledMap, meanings: Meanings, completes: boolean): TiledImport {
  const { drawn, unplaced } = mazeFromTiled(map, meanings);
  const top = topTiles(map);
  const { maze: trimmed, from } = map.isOwnExport
    ? { maze: drawn, from: { x: 0, y: 0 } }
    : withoutMargins(drawn, (tile) => top[tile] === EMPTY);
  const { width, height } = trimmed;
  const trimming: Problem[] =
    trimmed === drawn ? [] : [{ key: 'problem.trimmed', values: { width, height, ...from } }];
  const moved = unplaced.map(({ at, ...problem }): Problem => {
    const [x, y] = at ? [at.x - from.x, at.y - from.y] : [-1, -1];
    return x >= 0 && y >= 0 && x < width && y < height ? { ...problem, at: { x, y } } : problem;
  });

  const { maze, changes } = completes ? completeMaze(trimmed) : { maze: trimmed, changes: [] };
  return {
    maze: map.isOwnExport ? maze : withPocketsFilled(maze),
    notes: [...map.lacking, ...trimming],
    unplaced: moved,
    changes,
  };
}
