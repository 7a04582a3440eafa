import type { Board } from '../../maze/board';
import { directionTable } from '../../maze/direction-table';
import type { Tile } from '../../maze/maze';

const known = new WeakMap<Board, Map<Tile, Int32Array>>();

/** By tile. */
export function distancesTo(board: Board, goal: Tile): Int32Array {
  if (!known.has(board)) known.set(board, new Map());
  const tables = known.get(board)!;
  if (!tables.has(goal)) tables.set(goal, directionTable(board.lanes, [goal]).cost);
  return tables.get(goal)!;
}
