import { DIRECTIONS, DOWN, LEFT, RIGHT, UP, type Direction } from '../maze/direction';
import type { Point, Tile } from '../maze/maze';
import { isOpen, type Lanes } from '../maze/moves';
import type { Actor } from './world';

/** Every set of directions, by its bits, so that asking at each centre allocates nothing. */
const DIRECTION_SETS = Array.from({ length: 1 << DIRECTIONS.length }, (_, bits) =>
  DIRECTIONS.filter((dir) => bits & (1 << dir)),
);

/** The ways on from a tile. Going `back` is one of them only in a dead end. */
export function waysOn(lanes: Lanes, tile: Tile, back: Direction | null): readonly Direction[] {
  let open = 0;
  for (let dir = 0; dir < DIRECTIONS.length; dir++) if (isOpen(lanes, tile, dir)) open |= 1 << dir;
  const onward = back === null ? open : open & ~(1 << back);
  return DIRECTION_SETS[onward || open]!;
}

/**
 * The axis-greedy rule: close the larger of the two distances to the target (the horizontal on a
 * tie), else the smaller, else take what is open. There is no search, so it can be outwitted.
 */
export function greedyWay(actor: Actor, target: Point, ways: readonly Direction[]): Direction {
  const dx = target.x - actor.x;
  const dy = target.y - actor.y;
  const across = dx < 0 ? LEFT : RIGHT;
  const along = dy < 0 ? UP : DOWN;
  const canGoAcross = dx !== 0 && ways.includes(across);
  const canGoAlong = dy !== 0 && ways.includes(along);
  if (canGoAcross && (Math.abs(dx) >= Math.abs(dy) || !canGoAlong)) return across;
  return canGoAlong ? along : straightOn(actor, ways);
}

export function straightOn(actor: Actor, ways: readonly Direction[]): Direction {
  return ways.includes(actor.dir) ? actor.dir : ways[0]!;
}
