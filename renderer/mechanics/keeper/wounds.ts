/** How a keeper is hurt, changes and falls. */
import type { Block } from '../../maze/blocks';
import type { Point } from '../../maze/maze';
import { award, awardTo } from '../../rules/score';
import { percentOf, type Tenths } from '../../rules/units';
import { stopTime, type World } from '../../rules/world';
import { multipleAt } from '../rings/chain';
import { coveredBy, flashReachOf } from '../rings/flash';
import { darkBlocks, litBlocks, putOut } from '../rings/light';
import { blocksCovering } from '../rings/luring';
import { RINGS } from '../rings/rings';
import type { RingClosed } from '../rings/state';
import { restock } from '../wisps/restock';
import { phaseOf, placeOf, takeStance } from './stances';
import type { Keeper } from './state';

/** A keeper is big, so a flash need only come this near its middle. */
const GIRTH: Tenths = 10;

/** The dark blocks whose own ring would reach a keeper who is there. */
export function blocksReaching(world: World, at: Point): Block[] {
  return blocksCovering(RINGS.of(world), at, GIRTH);
}

export function hasFallen({ tuning, state }: Keeper): boolean {
  return state.phase === tuning.phases.length;
}

/** To end that phase. A party needs more. */
export function woundsNeeded({ world, tuning }: Keeper, phase: number): number {
  const alone = tuning.phases[phase]?.wounds ?? 0;
  return percentOf(alone, 100 + (world.heroes.length - 1) * tuning.partnerPercent);
}

function isBroken(self: Keeper): boolean {
  return self.state.wounds >= woundsNeeded(self, self.state.phase);
}

function isBeyondHarm(self: Keeper): boolean {
  const { stance } = self.state;
  return hasFallen(self) || stance === 'reeling' || stance === 'travelling';
}

/** The dark blocks whose own ring would hurt it if it closed now, as that link of a chain. */
export function blocksThatHurt(self: Keeper, links: number): Block[] {
  const { world } = self;
  if (isBeyondHarm(self)) return [];
  const rings = RINGS.of(world);
  return darkBlocks(rings).filter(({ tiles, rim }) => {
    const reach = flashReachOf(rings.tuning, rim) + GIRTH;
    const ring = { loop: rim, blocks: tiles.slice(0, 1), links };
    const isCovered = (at: Point): boolean => coveredBy(world.board.maze, rim, reach)(at);
    return world.schedule.isHurtBy?.some((isHurt) => isHurt(ring, isCovered));
  });
}

export function answerRings(self: Keeper): void {
  const { world, state } = self;
  for (const ring of world.events.filter((it) => it.type === 'ring-closed')) {
    if (isBeyondHarm(self)) return;
    const isCovered = coveredBy(world.board.maze, ring.loop, ring.reach + GIRTH);
    if (world.schedule.isHurtBy?.some((isHurt) => isHurt(ring, isCovered))) wound(self, ring);
    else if (isCovered(state.body))
      world.events.push({ type: 'keeper-shrugged', at: placeOf(self) });
  }
}

/** Whatever it had begun comes to nothing. */
function wound(self: Keeper, { seat, links }: RingClosed): void {
  const { world, tuning, state } = self;
  const points = tuning.woundPoints * multipleAt(RINGS.of(world), links);
  state.wounds++;
  state.strikes = [];
  awardTo(world, seat, points);
  world.events.push({ type: 'keeper-hurt', seat, at: placeOf(self), points });
  takeStance(self, 'reeling', tuning.reelTicks);
  if (state.phase < tuning.phases.length - 1 || !isBroken(self)) return;

  Object.assign(state, { phase: tuning.phases.length, wounds: 0 });
  for (const hero of world.heroes)
    award(world, hero, Math.floor(tuning.points / world.heroes.length));
  world.events.push({ type: 'keeper-fell', seat, at: placeOf(self), points: tuning.points });
}

/** Once it has reeled, so that the ring is seen first. It puts out every light, and the maze is laid afresh. */
export function enrageIfBroken(self: Keeper): void {
  const { world, tuning, state } = self;
  if (!isBroken(self) || state.phase === tuning.phases.length - 1) return;
  Object.assign(state, { phase: state.phase + 1, wounds: 0 });
  state.attacksAt = world.clock + phaseOf(self).attackTicks;
  const rings = RINGS.of(world);
  putOut(rings, litBlocks(rings));
  restock(world);
  stopTime(world, tuning.rageTicks);
  world.events.push({ type: 'keeper-enraged', at: placeOf(self) });
}
