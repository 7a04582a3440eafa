/** Which way a roaming ghost goes. */
import { opposite, type Direction } from '../maze/direction';
import type { Tile } from '../maze/maze';
import { pick } from '../maze/random';
import { closesCircle, freshTrail } from './circling';
import { greedyWay, straightOn, waysOn } from './greedy';
import { canGoBack, isAtCentre, reverse, setOff, stop, tileAt } from './movement';
import { unshunned } from './shunning';
import { isChaseWave, targetOf } from './targets';
import { grantWish } from './wishes';
import type { Ghost, World } from './world';

/** At a centre. `back` is the way it must not take unless there is no other. */
export function steerGhost(world: World, ghost: Ghost, back: Direction | null): void {
  const { maze, lanes } = world.board;
  const tile = tileAt(maze, ghost);
  const ways = unshunned(world, tile, waysOn(lanes, tile, back));
  if (ways.length === 0) stop(ghost);
  else setOff(ghost, lanes, tile, chooseWay(world, ghost, tile, ways));
}

function chooseWay(world: World, ghost: Ghost, tile: Tile, ways: readonly Direction[]): Direction {
  if (ghost.seat !== null) {
    const wish = grantWish(world.players[ghost.seat]!, (dir) => ways.includes(dir));
    return wish ?? straightOn(ghost, ways);
  }
  if (ways.length === 1) return ways[0]!;

  const target = targetOf(world, ghost);
  if (!target) return pick(world.random, ways);
  const way = greedyWay(ghost, target, ways);
  // Scattering is meant to go round and round a corner. Anything else is meant to arrive.
  const mustArrive = ghost.orders !== null || isChaseWave(world);
  if (!mustArrive || !closesCircle(ghost.trail, target, tile, ghost.dir)) return way;
  return pick(
    world.random,
    ways.filter((other) => other !== way),
  );
}

/** A change of mode: the one time a ghost turns round outside a dead end, if the way allows. */
export function turnBack(world: World, ghost: Ghost): void {
  if (ghost.state !== 'roaming') return;
  ghost.trail = freshTrail(ghost);
  if (!isAtCentre(ghost) && !canGoBack(world.board.maze, world.board.lanes, ghost)) return;
  reverse(ghost);
  // On a centre it has already chosen its way on, and the opposite of that may be a wall.
  if (isAtCentre(ghost)) steerGhost(world, ghost, opposite(ghost.dir));
}
