import { DIRECTIONS, DOWN, LEFT, RIGHT, UP, type Direction } from '../maze/direction';
import type { Point, Tile } from '../maze/maze';
import { isOpen, type Lanes } from '../maze/moves';
import type { Actor } from './world';

/** The ways on from a tile. Going `back` is one of them only in a dead end. */
export function waysOn(lanes: Lanes, tile: Tile, back: Direction | null): Direction[] {
  const ways = DIRECTIONS.filter((dir) => dir !== back && isOpen(lanes, tile, dir));
  return ways.length === 0 && back !== null && isOpen(lanes, tile, back) ? [back] : ways;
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
