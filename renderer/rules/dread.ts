import type { Direction } from '../maze/direction';
import type { Tile } from '../maze/maze';
import { leadsTo, type Lanes } from '../maze/moves';
import { waysOn } from './greedy';

/**
 * Of the ways on, those that lead to no more dread than there is here. With none, it is a dead end
 * and the ghost turns back; only one with dread on every side goes through it.
 */
export function leastDreaded(
  dread: Uint16Array,
  lanes: Lanes,
  tile: Tile,
  ways: readonly Direction[],
): readonly Direction[] {
  const isBearable = (dir: Direction): boolean => dread[leadsTo(lanes, tile, dir)]! <= dread[tile]!;
  if (ways.some(isBearable)) return ways.filter(isBearable);
  const back = waysOn(lanes, tile, null).filter(isBearable);
  return back.length > 0 ? back : ways;
}
