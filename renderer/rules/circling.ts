/**
 * The greedy rule can lead a ghost round one block for ever. So while its target stays put, a ghost
 * remembers its junctions. Coming to one the same way again, it takes another turn and forgets that
 * junction: it alternates wherever it has been before, which works its way out of any trap.
 */
import type { Direction } from '../maze/direction';
import { gridDistance, type Point, type Tile } from '../maze/maze';
import type { Tenths } from './units';
import type { Trail } from './actors';

/** A target that has moved this far is a new problem. */
const TARGET_DRIFT: Tenths = 30;
const JUNCTIONS_REMEMBERED = 64;

export function freshTrail({ x, y }: Point): Trail {
  return { target: { x, y }, junctions: [] };
}

/** Notes a junction, and says whether the ghost has come round to it the same way again. */
export function closesCircle(trail: Trail, target: Point, tile: Tile, heading: Direction): boolean {
  if (gridDistance(target, trail.target) > TARGET_DRIFT) {
    trail.target = { x: target.x, y: target.y };
    trail.junctions = [];
  }

  const { junctions } = trail;
  const here = tile * 4 + heading;
  const seenAt = junctions.indexOf(here);
  if (seenAt >= 0) junctions.splice(seenAt, 1);
  else if (junctions.push(here) > JUNCTIONS_REMEMBERED) junctions.shift();
  return seenAt >= 0;
}
