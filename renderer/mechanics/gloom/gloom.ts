/**
 * The objective of reaching the gate ahead of a dark that pours along the lanes. It gathers speed with
 * every second and every step since a ring last drove it back. Whoever is caught begins again from the farthest ring, with a line.
 */
import { landmarks } from '../../maze/landmarks';
import { TILE, type Tile } from '../../maze/maze';
import { hitHero } from '../../rules/collisions';
import { leaveCrypt, perch } from '../../rules/crypt';
import { defineMechanic } from '../../rules/mechanic';
import { seconds } from '../../rules/units';
import { gateEntered } from '../gate/gate';
import { blocksWithinReach } from '../rings/light';
import { RINGS } from '../rings/rings';
import { depthOf, depthsOf, frontOf, hungerOf, pour } from './front';
import { beginAgain, joinTheOthers, recoil } from './refuge';
import { gloomState, gloomTuning, noChills, type Gloom } from './state';

/** In tiles of the way: a ghost sleeps until a hero is this near, and again once it is this deep in. */
const GHOSTS = { wakeWithin: 16, sinkAt: 3 };
/** In tiles from its edge: a pilot wants nothing nearer, nor more than this far behind itself. It goes `toll` tiles round a step within `edge`. */
const PILOTS = { margin: 5, turnsBack: 7, edge: 2, toll: 10 };

export const GLOOM = defineMechanic({
  id: 'gloom',
  tiles: [TILE.gloom],
  needs: [RINGS],
  tuning: gloomTuning,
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
    schema: gloomState,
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
    tollOf: (self, it) =>
      depthsOf(self.world.board)[it]! < frontOf(self) + PILOTS.edge ? PILOTS.toll : undefined,
  },
  snapshot: (self) => ({ gloom: Math.floor(frontOf(self)) }),
});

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
