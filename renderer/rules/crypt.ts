/** Into and out of the crypt. Both ways go by direction tables: greed cannot find a door. */
import { reachesGoal, wayFrom } from '../maze/direction-table';
import { otherEnd } from '../maze/passages';
import { freshTrail } from './circling';
import { steerGhost } from './ghost-steering';
import {
  canGoBack,
  isAtCentre,
  putOn,
  reverse,
  setOff,
  stepsIntoMove,
  stop,
  tileAhead,
  tileAt,
  tileBehind,
} from './movement';
import { IDLE_RELEASE_TICKS, REVIVAL_TICKS } from './tuning';
import { STEPS_PER_TILE } from './units';
import type { Ghost, World } from './world';

export function countSweetTowardsRelease(world: World): void {
  if (world.sweetsUntilRelease > 0) world.sweetsUntilRelease--;
  world.idleReleaseAt = world.clock + IDLE_RELEASE_TICKS;
}

/** Lets the next ghost out when enough sweets have been eaten, or none for a while. */
export function releaseNextGhost(world: World): void {
  if (world.sweetsUntilRelease <= 0 || world.clock >= world.idleReleaseAt) openCrypt(world);
}

function openCrypt(world: World): void {
  world.sweetsUntilRelease = world.tuning.sweetsPerRelease;
  world.idleReleaseAt = world.clock + IDLE_RELEASE_TICKS;
  const ghost = world.ghosts.find((g) => g.state === 'waiting' && hasWayOut(world, g));
  if (ghost) release(world, ghost);
}

/** A maze may wall a ghost in. It then waits for good, and holds up nobody. */
export function hasWayOut({ board }: World, ghost: Ghost): boolean {
  return reachesGoal(board.wayOut, tileAt(board.maze, ghost));
}

export function release(world: World, ghost: Ghost): void {
  world.events.push({ type: 'ghost-released', at: { x: ghost.x, y: ghost.y } });
  leaveCrypt(world, ghost);
}

/** At a centre: one more move towards the door, or the first of roaming. */
export function leaveCrypt(world: World, ghost: Ghost): void {
  const { maze, cryptLanes, wayOut } = world.board;
  const tile = tileAt(maze, ghost);
  const way = wayFrom(wayOut, tile);
  if (way !== null) {
    ghost.state = 'leaving';
    setOff(ghost, cryptLanes, tile, way);
  } else {
    ghost.state = 'roaming';
    ghost.trail = freshTrail(ghost);
    steerGhost(world, ghost, null);
  }
}

export function sendHome(world: World, ghost: Ghost): void {
  ghost.state = 'eyes';
  ghost.frightened = false;
  if (isAtCentre(ghost)) return headHome(world, ghost);

  const { maze, cryptLanes, wayHome } = world.board;
  if (!canGoBack(maze, cryptLanes, ghost)) return;
  const costVia = (tile: number, steps: number): number =>
    reachesGoal(wayHome, tile)
      ? wayHome.cost[tile]! * STEPS_PER_TILE + steps * ghost.effort
      : Infinity;
  const past = stepsIntoMove(ghost);
  const onward = costVia(tileAhead(maze, ghost), STEPS_PER_TILE - past);
  if (costVia(otherEnd(maze, tileBehind(maze, ghost)), past) < onward) reverse(ghost);
}

/** At a centre: one more move towards home, or the start of reviving there. */
export function headHome(world: World, ghost: Ghost): void {
  const { maze, cryptLanes, wayHome } = world.board;
  const tile = tileAt(maze, ghost);
  const way = wayFrom(wayHome, tile);
  if (way !== null) return setOff(ghost, cryptLanes, tile, way);
  stop(ghost);
  ghost.state = 'reviving';
  ghost.revivesAt = world.clock + REVIVAL_TICKS;
  world.events.push({ type: 'ghost-revived', at: { x: ghost.x, y: ghost.y } });
}

/** It sits down on the nearest centre, until it is sent on its way with `leaveCrypt`. */
export function perch({ board: { maze } }: World, ghost: Ghost): void {
  putOn(ghost, maze, tileAt(maze, ghost));
  stop(ghost);
  ghost.state = 'perched';
}
