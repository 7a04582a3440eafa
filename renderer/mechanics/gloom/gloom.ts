/**
 * The objective of reaching the gate ahead of a dark that pours along the lanes. It gathers speed with
 * every second and every step since a ring last drove it back. Whoever is caught begins again from the farthest ring, with a line.
 */
import * as z from 'zod/mini';
import type { Board } from '../../maze/board';
import { costsFrom } from '../../maze/direction-table';
import { landmarks } from '../../maze/landmarks';
import { TILE, type Point, type Tile } from '../../maze/maze';
import { canOutrun } from '../../maze/outrunning';
import { hitHero } from '../../rules/collisions';
import { MAX_PLAYERS, type Seat } from '../../rules/command';
import { leaveCrypt, perch } from '../../rules/crypt';
import { defineMechanic } from '../../rules/mechanic';
import { putOn, stop, tileAt } from '../../rules/movement';
import { between, bySeat, count, percent, ticks, tile } from '../../rules/schema';
import { shareOfHeroSpeed } from '../../rules/travel';
import { SAFE_TICKS } from '../../rules/tuning';
import { seconds, STEPS_PER_TILE, STRIDE } from '../../rules/units';
import type { Active, Hero } from '../../rules/world';
import { gateEntered } from '../gate/gate';
import { blocksWithinReach } from '../rings/light';
import { RINGS } from '../rings/rings';
import type { RingClosed } from '../rings/state';
import { addSleeper, befriend } from '../wisps/lines';
import { MOST_WISPS } from '../wisps/state';
import { WISPS } from '../wisps/wisps';

/** How far it has come is measured as speed is added up. This is one tile of it. */
const PER_TILE = STRIDE * STEPS_PER_TILE;
/** In tiles of the way: a ghost sleeps until a hero is this near, and again once it is this deep in. */
const GHOSTS = { wakeWithin: 16, sinkAt: 3 };
/** In tiles from its edge: a pilot wants nothing nearer, nor more than this far behind itself. */
const PILOTS = { margin: 5, turnsBack: 7 };

const tuning = z.object({
  /** Of a hero's speed: after a ring, and at the most. It gains one percent every `quickensTicks`. */
  leastPercent: percent,
  mostPercent: percent,
  quickensTicks: ticks,
  /** In tiles: how far back each block of a ring drives it, and how far behind it begins and may fall. */
  recoil: between(0, 100),
  lead: between(1, 100),
  mostLead: between(1, 1000),
  /** That lead shrinks to nothing over so many `tiles` beyond the refuge, and it keeps up at this `percent`. */
  tether: z.nullable(z.object({ tiles: between(1, 1000), percent })),
  /** How long a hero can bear to be in it. */
  graceTicks: ticks,
  /** The line that a hero begins again with. */
  wisps: between(0, 50),
});
const state = z.object({
  /** From its source. It is negative until it has begun to pour. */
  front: between(-(2 ** 40), 2 ** 40),
  hungerTicks: count,
  /** Where the farthest ring closed, or else where the night began. */
  refuge: z.nullable(tile),
  chillTicks: bySeat(count),
});

export type Gloom = Active<z.infer<typeof tuning>, z.infer<typeof state>>;

declare module '../../rules/events' {
  interface EventsByRules {
    gloom: { type: 'gloom-recoiled'; at: Point } | { type: 'hero-chilled'; seat: Seat; at: Point };
  }
}

const noChills = (): number[] => Array.from({ length: MAX_PLAYERS }, () => 0);

export const GLOOM = defineMechanic({
  id: 'gloom',
  tiles: [TILE.gloom],
  needs: [RINGS],
  tuning,
  // It is never as fast as a hero, so any maze can be outrun, whatever it has to ring.
  usual: {
    leastPercent: 15,
    mostPercent: 85,
    quickensTicks: seconds(0.2),
    tether: null,
    recoil: 3,
    lead: 14,
    mostLead: 30,
    graceTicks: seconds(1),
    wisps: 12,
  },
  state: {
    schema: state,
    atDusk: () => ({ front: 0, hungerTicks: 0, refuge: null, chillTicks: noChills() }),
  },
  fit: ({ plan, state: { refuge } }) => ({ refuge: (refuge ?? 0) < plan.maze.tiles.length }),
  on: {
    atLineUp: beginAgain,
    afterMoves(self) {
      for (const event of self.world.events.slice())
        if (event.type === 'ring-closed') recoil(self, event);
    },
    whilePlaying(self) {
      pour(self);
      settleGhosts(self);
    },
    isMet: ({ world }) => gateEntered(world) !== undefined,
    lastly: chill,
    exitTaken: ({ world }) => gateEntered(world),
    afterTick(self) {
      for (const event of self.world.events)
        if (event.type === 'hero-arrived') joinTheOthers(self, event.seat);
    },

    lure(self, lures, hero) {
      const depths = depthsOf(self.world.board);
      const least = Math.max(frontOf(self) + PILOTS.margin, depthOf(self, hero) - PILOTS.turnsBack);
      const gates = landmarks(self.world.board.maze, TILE.gate);
      const keepsTo = (it: Tile): boolean => depths[it]! >= least || gates.includes(it);
      const isPressing = 2 * hungerOf(self) > self.tuning.leastPercent + self.tuning.mostPercent;
      const atHand = isPressing ? blocksWithinReach(RINGS.of(self.world), hero) : [];
      const prizes = atHand.filter(({ rim }) => rim.every(keepsTo));
      lures.task = { prizes, goals: gates, takes: self.tuning.wisps, keepsTo };
    },
    tollOf: (self, it) => (depthsOf(self.world.board)[it]! < frontOf(self) + 2 ? 10 : undefined),
  },
  snapshot: (self) => ({ gloom: Math.floor(frontOf(self)) }),
});

/** A board is replaced and never altered. */
const found = new WeakMap<Board, Int32Array>();

/** By tile: how far the gloom has to come to it, in movement points. Negative where it never does. */
export function depthsOf(board: Board): Int32Array {
  let depths = found.get(board);
  if (!depths)
    found.set(board, (depths = costsFrom(board.lanes, landmarks(board.maze, TILE.gloom))));
  return depths;
}

/** In tiles, and not always whole ones. */
export function frontOf({ state: { front } }: Gloom): number {
  return front / PER_TILE;
}

export function depthOf({ world: { board } }: Gloom, at: Point): number {
  return depthsOf(board)[tileAt(board.maze, at)]!;
}

/** Of a hero's speed. */
export function hungerOf(self: Gloom): number {
  const { leastPercent: least, mostPercent: most, quickensTicks } = self.tuning;
  const waited = Math.floor(self.state.hungerTicks / quickensTicks);
  return Math.min(most, least + Math.max(waited, Math.floor((most - least) * strayOf(self))));
}

/** The share of the tether that has been used. */
function strayOf(self: Gloom): number {
  const { tether } = self.tuning;
  return tether ? Math.max(0, hindmostOf(self) - depthOfRefuge(self)) / tether.tiles : 0;
}

function depthOfRefuge({ world, state: { refuge } }: Gloom): number {
  return refuge === null ? 0 : depthsOf(world.board)[refuge]!;
}

function hindmostOf(self: Gloom): number {
  return Math.min(...self.world.heroes.map((hero) => depthOf(self, hero)));
}

function beginAgain(self: Gloom): void {
  const { world } = self;
  const { refuge } = self.state;
  if (refuge === null) self.state.refuge = tileAt(world.board.maze, world.heroes[0]!);
  else for (const hero of world.heroes) shelter(self, hero, refuge);
  const front = (hindmostOf(self) - self.tuning.lead) * PER_TILE;
  Object.assign(self.state, { front, hungerTicks: 0, chillTicks: noChills() });
  for (const ghost of world.ghosts) if (depthOf(self, ghost) >= 0) perch(world, ghost);
}

function shelter({ world, tuning: { wisps } }: Gloom, hero: Hero, refuge: Tile): void {
  putOn(hero, world.board.maze, refuge);
  hero.safeUntil = world.clock + SAFE_TICKS;
  const flock = WISPS.of(world);
  for (let i = 0; i < wisps && flock.state.wisps.length < MOST_WISPS; i++)
    befriend(flock, hero, addSleeper(flock, refuge), 'wisp-freed');
}

/** Its own start may be long lost. */
function joinTheOthers(self: Gloom, seat: Seat): void {
  const { heroes, board } = self.world;
  const hero = heroes.find((it) => it.seat === seat);
  const foremost = heroes.reduce((a, b) => (depthOf(self, b) > depthOf(self, a) ? b : a));
  if (!hero || hero === foremost) return;
  putOn(hero, board.maze, tileAt(board.maze, foremost));
  stop(hero);
}

function recoil(self: Gloom, { at, blocks }: RingClosed): void {
  const { world } = self;
  self.state.front -= self.tuning.recoil * blocks.length * PER_TILE;
  self.state.hungerTicks = 0;
  const { maze, lanes } = world.board;
  const here = tileAt(maze, at);
  // Far up a side road, every new beginning would be as hopeless as the last.
  if (
    depthOf(self, at) > depthOfRefuge(self) &&
    canOutrun(maze, lanes, depthsOf(world.board), here)
  )
    self.state.refuge = here;
  world.events.push({ type: 'gloom-recoiled', at });
}

/** It is never left so far behind that it can be forgotten. */
function pour(self: Gloom): void {
  const { mostLead, mostPercent, tether } = self.tuning;
  const isFarBehind = hindmostOf(self) - frontOf(self) > mostLead * (1 - strayOf(self));
  self.state.hungerTicks++;
  const hunger = isFarBehind ? (tether?.percent ?? mostPercent) : hungerOf(self);
  self.state.front += shareOfHeroSpeed(self.world, hunger);
}

function settleGhosts(self: Gloom): void {
  const { world } = self;
  const foremost = Math.max(...world.heroes.map((hero) => depthOf(self, hero)));
  for (const ghost of world.ghosts) {
    const depth = depthOf(self, ghost);
    if (depth < 0) continue;
    if (ghost.state === 'roaming' && depth < frontOf(self) - GHOSTS.sinkAt) perch(world, ghost);
    // One that it has swallowed stays behind, though a ring should uncover it.
    const isAhead = depth > foremost && depth <= foremost + GHOSTS.wakeWithin;
    if (ghost.state === 'perched' && isAhead && depth > frontOf(self)) leaveCrypt(world, ghost);
  }
}

function chill(self: Gloom): void {
  const { world } = self;
  const { chillTicks } = self.state;
  for (const hero of world.heroes) {
    const { seat, x, y } = hero;
    const depth = depthOf(self, hero);
    const isIn = hero.caughtAt === null && depth >= 0 && depth < frontOf(self);
    chillTicks[seat] = isIn ? chillTicks[seat]! + 1 : 0;
    if (chillTicks[seat] === 1) world.events.push({ type: 'hero-chilled', seat, at: { x, y } });
    if (chillTicks[seat]! >= self.tuning.graceTicks) hitHero(world, hero, 'gloom');
  }
}
