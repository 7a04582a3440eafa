import { opposite } from '../maze/direction';
import { ghostStartsIn, kindAt, type Tile } from '../maze/maze';
import { freshTrail } from './circling';
import { collideGhost } from './collisions';
import { headHome, leaveCrypt, release } from './crypt';
import { steerGhost } from './ghost-steering';
import { actorAt, isAtCentre, tileAt } from './movement';
import { isStepDue, paceAt, takeStep } from './travel';
import { HASTE_PERCENT_LEFT } from './tuning';
import { percentOf, type Speed } from './units';
import type { Ghost, GhostName, NightPlan, World } from './world';

export function ghostsAtStart(world: World): Ghost[] {
  const { board, tuning } = world;
  return kindsAtStart({ maze: board.maze, tuning }).map((kind, index) =>
    Object.assign(ghostAt(world, board.ghostStarts[index]!, index), { kind }),
  );
}

/** Of the ghosts that a night begins with, in their order. One with a start of its own takes no turn in the tuning's list. */
export function kindsAtStart({ maze, tuning: { ghostKinds } }: NightPlan): GhostName[] {
  let turn = 0;
  return ghostStartsIn(maze).map((tile) => {
    const own = kindAt(maze, tile).ghost;
    return own === 'any' ? ghostKinds[turn++ % ghostKinds.length]! : (own as GhostName);
  });
}

export function ghostAt(
  { board, tuning: { ghostKinds } }: World,
  tile: Tile,
  index: number,
): Ghost {
  const actor = actorAt(board.maze, tile);
  return Object.assign(actor, {
    index,
    kind: ghostKinds[index % ghostKinds.length]!,
    state: 'waiting' as const,
    frightened: false,
    revivesAt: 0,
    seat: null,
    trail: freshTrail(actor),
    orders: null,
  });
}

/** A bite or a death changes the phase, and whoever has not moved yet waits. */
export function moveGhosts(world: World, time: number): void {
  if (world.phase !== 'playing') return;
  const { ghosts } = world;
  for (let i = 0; i < ghosts.length; i++) {
    const ghost = ghosts[i]!;
    const pace = paceAt(world, ghost, time);
    if (ghost.effort === 0) rouse(world, ghost);
    if (ghost.effort === 0) continue;
    const speed = speedOf(world, ghost);
    ghost.stride += pace === 100 ? speed : percentOf(speed, pace);
    while (isStepDue(ghost)) {
      takeStep(world.board, ghost);
      if (isAtCentre(ghost)) goOn(world, ghost);
      collideGhost(world, ghost);
      if (world.phase !== 'playing') return;
    }
  }
}

function rouse(world: World, ghost: Ghost): void {
  if (ghost.state === 'waiting' && ghost.seat !== null) release(world, ghost);
  if (ghost.state === 'reviving' && world.clock >= ghost.revivesAt) leaveCrypt(world, ghost);
}

function goOn(world: World, ghost: Ghost): void {
  if (ghost.state === 'eyes') headHome(world, ghost);
  else if (ghost.state === 'leaving') leaveCrypt(world, ghost);
  else steerGhost(world, ghost, opposite(ghost.dir));
}

function speedOf(world: World, ghost: Ghost): Speed {
  const { ghostSpeed, hasteSpeed } = world.tuning;
  const { maze, tunnels } = world.board;
  if (ghost.state === 'eyes') return ghostSpeed * 2;
  if (ghost.frightened || tunnels[tileAt(maze, ghost)]) return ghostSpeed / 2;
  if (ghost.index > 0) return ghostSpeed;
  const nearTheEnd = world.sweetsLeft * 100 <= world.sweetsAtStart * HASTE_PERCENT_LEFT;
  return nearTheEnd ? ghostSpeed + hasteSpeed : ghostSpeed;
}
