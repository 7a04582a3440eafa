/**
 * The objective of leading one big, slow wisp to the gate. It goes only with a hero near. In the dark a
 * ghost's touch sends it running back; on a hallowed rim it is safe, and much bolder.
 */
import * as z from 'zod/mini';
import { TILE, type Point } from '../../maze/maze';
import { boxesOverlap, isDangerous } from '../../rules/collisions';
import { defineMechanic } from '../../rules/mechanic';
import { centreOf } from '../../rules/movement';
import { count, percent, points, reach, speed, ticks } from '../../rules/schema';
import { award } from '../../rules/score';
import { squaredDistance } from '../../rules/targets';
import { percentOf, seconds } from '../../rules/units';
import type { Active } from '../../rules/world';
import { darkBlocks, isInLight } from '../rings/light';
import { taskOfRinging } from '../rings/luring';
import { RINGS } from '../rings/rings';
import { SPARE_WISPS } from '../spare-wisps/spare-wisps';
import { lengthOfRoad, PER_MOVE, placeOnRoad, roadOf } from './road';

/** In moves along the road: how far ahead a pilot looks for blocks to light. */
const LOOKS_AHEAD = 8;

const tuning = z.object({
  speed,
  litPercent: percent,
  /** How near a hero has to be. */
  reach,
  /** A scare sends it back so many moves, or to the last light, and it is then safe for a while. */
  fleesMoves: count,
  fleeingSpeed: speed,
  respiteTicks: ticks,
  points,
});
/** Distances are along the road. `safeUntil` is on the play clock. */
const state = z.object({ along: count, fleesTo: z.nullable(count), safeUntil: count });

export type Elder = Active<z.infer<typeof tuning>, z.infer<typeof state>>;

declare module '../../rules/events' {
  interface EventsByRules {
    elder: { type: 'elder-scared'; at: Point } | { type: 'elder-home'; at: Point; points: number };
  }
}

export const ELDER = defineMechanic({
  id: 'elder',
  tiles: [TILE.elder],
  needs: [RINGS, SPARE_WISPS],
  tuning,
  usual: {
    speed: 110,
    litPercent: 220,
    reach: 60,
    fleesMoves: 5,
    fleeingSpeed: 600,
    respiteTicks: seconds(6),
    points: 5000,
  },
  state: { schema: state, atDusk: () => ({ along: 0, fleesTo: null, safeUntil: 0 }) },
  on: {
    whilePlaying(self) {
      if (self.state.fleesTo !== null) return flee(self, self.state.fleesTo);
      if (isLed(self)) goOn(self);
      if (!isHome(self)) scareIfTouched(self);
    },
    isMet: isHome,
    exitTaken: placeOfElder,

    lure(self, lures, hero) {
      const { board } = self.world;
      const [rings, at] = [RINGS.of(self.world), placeOfElder(self)];
      const move = Math.floor(self.state.along / PER_MOVE);
      const ahead = roadOf(board).slice(move, move + LOOKS_AHEAD);
      const onRoad = darkBlocks(rings).filter(({ rim }) => ahead.some((it) => rim.includes(it)));
      lures.task = {
        ...taskOfRinging(rings, hero, onRoad),
        goals: isLed(self) ? [] : ahead.slice(0, LOOKS_AHEAD / 2),
        keepsTo: (tile) =>
          squaredDistance(centreOf(board.maze, tile), at) <= (1.5 * self.tuning.reach) ** 2,
      };
    },
  },
  snapshot: (self) => ({ elder: placeOfElder(self) }),
});

export function placeOfElder({ world, state: { along } }: Elder): Point {
  const { x, y } = placeOnRoad(world.board, along);
  return { x: Math.round(x), y: Math.round(y) };
}

export function isHome({ world, state: { along } }: Elder): boolean {
  return along >= lengthOfRoad(world.board);
}

export function isLed(self: Elder): boolean {
  const at = placeOfElder(self);
  return self.world.heroes.some(
    (hero) => hero.caughtAt === null && squaredDistance(hero, at) <= self.tuning.reach ** 2,
  );
}

export function isBasking(self: Elder): boolean {
  return isInLight(RINGS.of(self.world), placeOfElder(self));
}

function goOn(self: Elder): void {
  const { world } = self;
  const pace = percentOf(self.tuning.speed, isBasking(self) ? self.tuning.litPercent : 100);
  self.state.along = Math.min(lengthOfRoad(world.board), self.state.along + pace);
  if (!isHome(self)) return;
  const { points: worth } = self.tuning;
  for (const hero of world.heroes) award(world, hero, Math.floor(worth / world.heroes.length));
  world.events.push({ type: 'elder-home', at: placeOfElder(self), points: worth });
}

function scareIfTouched(self: Elder): void {
  const { world } = self;
  const at = placeOfElder(self);
  if (world.clock < self.state.safeUntil || isBasking(self)) return;
  if (!world.ghosts.some((it) => isDangerous(it) && boxesOverlap(world.board.maze, it, at))) return;
  self.state.fleesTo = Math.max(0, self.state.along - self.tuning.fleesMoves * PER_MOVE);
  world.events.push({ type: 'elder-scared', at });
}

function flee(self: Elder, to: number): void {
  self.state.along = Math.max(to, self.state.along - self.tuning.fleeingSpeed);
  if (self.state.along > to && !isBasking(self)) return;
  self.state.fleesTo = null;
  self.state.safeUntil = self.world.clock + self.tuning.respiteTicks;
}
