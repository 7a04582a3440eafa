/** Ghosts steal from a hero's line, and heroes win it back. Nothing stolen is lost for good. */
import { gridDistance, TILE } from '../../maze/maze';
import { boxesOverlap, isDangerous } from '../../rules/collisions';
import type { Seat } from '../../rules/command';
import { tileBehind } from '../../rules/movement';
import { BOX_SIZE } from '../../rules/tuning';
import { STEPS_PER_TILE, type Tenths, type Ticks } from '../../rules/units';
import type { Ghost, Hero, World } from '../../rules/world';
import { befriend, enthral, heroLineOf, putToSleep, sendToBed } from './lines';
import type { Line, Wisp, Wisps } from './state';

/** From a wisp. It allows for both of them moving. */
const STILL_ON_LINE: Tenths = 15;

export function isGuarded({ schedule }: World, seat: Seat): boolean {
  return schedule.guardsLine?.some((guards) => guards(seat)) ?? false;
}

export function isSheltered({ schedule }: World, seat: Seat, wisp: Wisp): boolean {
  return schedule.sheltersWisp?.some((shelters) => shelters(seat, wisp)) ?? false;
}

export function isKept({ schedule }: World, wisp: Wisp): boolean {
  return schedule.keepsWisp?.some((keeps) => keeps(wisp)) ?? false;
}

export function isHeldFast({ schedule }: World, member: number): boolean {
  return schedule.isHeldFast?.some((holds) => holds(member)) ?? false;
}

/** When a spell of safety is to end, given that it does not run out while a ghost is still on the line. */
export function outlastingGhosts(self: Wisps, seat: Seat, endsAt: Ticks): Ticks {
  const { world, state } = self;
  if (endsAt !== world.clock) return endsAt;
  const line = heroLineOf(self, seat);
  const isOnLine = (ghost: Ghost): boolean =>
    line?.members.some((it) => gridDistance(ghost, state.wisps[it]!) < STILL_ON_LINE) ?? false;
  return endsAt + Number(world.ghosts.some((ghost) => isDangerous(ghost) && isOnLine(ghost)));
}

/** Of the first wisp that the ghost touches and nothing shelters, or -1. */
function rankWithinGrasp({ world, state }: Wisps, { members, id }: Line, ghost: Ghost): number {
  const { maze } = world.board;
  const { wisps } = state;
  const { x } = ghost;
  const farSide = maze.width * STEPS_PER_TILE - BOX_SIZE;
  for (let rank = 0; rank < members.length; rank++) {
    const wisp = wisps[members[rank]!]!;
    // Nearly all are ruled out here, for much less than a test of their boxes.
    const across = Math.abs(wisp.x - x);
    if (across >= BOX_SIZE && across <= farSide) continue;
    if (boxesOverlap(maze, ghost, wisp) && !isSheltered(world, id, wisp)) return rank;
  }
  return -1;
}

/** A dangerous ghost takes the wisp that it touches, and all behind it that nothing keeps back. */
export function robLine(self: Wisps, line: Line): void {
  const { world, state } = self;
  const { members, id: seat } = line;
  if (isGuarded(world, seat)) return;
  for (const ghost of world.ghosts) {
    if (!isDangerous(ghost)) continue;
    const rank = rankWithinGrasp(self, line, ghost);
    if (rank < 0 || world.schedule.hasHandsFull?.some((isFull) => isFull(ghost))) continue;
    const stolen: number[] = [];
    for (const member of members.splice(rank))
      (isKept(world, state.wisps[member]!) ? members : stolen).push(member);
    for (const member of stolen) enthral(self, ghost.index, member);
    const at = { x: ghost.x, y: ghost.y };
    world.events.push({ type: 'wisps-stolen', seat, ghost: ghost.index, at, count: stolen.length });
  }
}

/** From a frightened ghost's line, each wisp that a hero runs through. */
export function winBack(self: Wisps, hero: Hero, { members }: Line): void {
  const { world, state } = self;
  const rank = members.findIndex((it) => boxesOverlap(world.board.maze, hero, state.wisps[it]!));
  if (rank >= 0) befriend(self, hero, members.splice(rank, 1)[0]!, 'wisp-regained');
}

/** Without a pumpkin there could be no winning back, so the ghosts lose their grip instead. */
export function letSlip(self: Wisps, line: Line): void {
  const { world, tuning } = self;
  if (world.clock % tuning.slipTicks !== 0 || !isDangerous(world.ghosts[line.id]!)) return;
  if (!world.food.includes(TILE.pumpkin)) slipLast(self, line);
}

/** From a ghost's line. Returns whether there was one that it could let go of. */
export function slipLast(self: Wisps, { members, id }: Line): boolean {
  const { world, tuning, state } = self;
  const [ghost, member] = [world.ghosts[id]!, members.at(-1)];
  if (member === undefined || isHeldFast(world, member)) return false;
  members.pop();
  if (tuning.slipsToBed) sendToBed(self, [member], ghost);
  else putToSleep(self, [member], tileBehind(world.board.maze, ghost));
  const { x, y } = state.wisps[member]!;
  world.events.push({ type: 'wisp-slipped', at: { x, y } });
  return true;
}
