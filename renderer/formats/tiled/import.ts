/** The last steps from a map to the maze that a player is given. */
import { completeMaze, leftAsDrawn, type Completion } from '../../maze/complete';
import type { Problem } from '../../maze/problem';
import { topTiles, type TiledMap } from './map';
import { withoutMargins } from './margins';
import { mazeFromTiled } from './place';
import { withPocketsFilled } from './pockets';
import { EMPTY, type Meanings } from './symbols';

export interface TiledImport extends Completion {
  /** A tileset or template that could not be had, and margins that were trimmed. */
  notes: Problem[];
  /** What was left out. Places are in the maze, not the map. */
  unplaced: Problem[];
}

export function importTiled(map: TiledMap, meanings: Meanings, completes: boolean): TiledImport {
  const { maze: drawn, unplaced } = mazeFromTiled(map, meanings);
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

  const { maze, ...done } = completes ? completeMaze(trimmed) : leftAsDrawn(trimmed);
  return {
    maze: map.isOwnExport ? maze : withPocketsFilled(maze),
    notes: [...map.lacking, ...trimming],
    unplaced: moved,
    ...done,
  };
}
