/** Ways that are open, but that a roaming ghost will not take. */
import type { Direction } from '../maze/direction';
import type { Tile } from '../maze/maze';
import { leadsTo } from '../maze/moves';
import { waysOn } from './greedy';
import type { World } from './world';

/**
 * Of the ways on, those that are not barred and lead to no more dread than there is here. With none,
 * it is a dead end and the ghost turns back; only one that is hemmed in on every side goes through.
 */
export function unshunned(
  world: World,
  tile: Tile,
  ways: readonly Direction[],
): readonly Direction[] {
  const {
    dread,
    barred,
    board: { lanes },
  } = world;
  if (!dread && !barred) return ways;
  const isBearable = (dir: Direction): boolean => {
    const to = leadsTo(lanes, tile, dir);
    return (!dread || dread[to]! <= dread[tile]!) && (!barred || (barred[to]! & (1 << dir)) === 0);
  };
  if (ways.some(isBearable)) return ways.filter(isBearable);
  const back = waysOn(lanes, tile, null).filter(isBearable);
  return back.length > 0 ? back : ways;
}
