/** Treats for hunting ghosts. */
import * as z from 'zod/mini';
import { TILE } from '../../../maze/maze';
import { isDangerous } from '../../../rules/collisions';
import { frightTicksLeft } from '../../../rules/fright';
import { layFood } from '../../../rules/pickups';
import { count } from '../../../rules/schema';
import { REVIVAL_TICKS } from '../../../rules/tuning';
import { seconds } from '../../../rules/units';
import { WISPS } from '../../wisps/wisps';
import { card } from '../card';
import {
  conjure,
  ghostsWithin,
  heroesInPlay,
  isWithin,
  pointOf,
  resting,
  smite,
  spots,
  strike,
} from '../deeds';

export const BITE = {
  fangs: card({
    // A little more than a ghost's own reach, so that the wisps get there first.
    numbers: { reach: 10, everyTicks: [seconds(20), seconds(14), seconds(9)] },
    memory: resting,
    afterMoves({ world, numbers: { reach, everyTicks }, memory }) {
      const { lines, wisps } = WISPS.of(world).state;
      for (const { leader, id, members } of lines) {
        if (leader !== 'hero' || world.phase !== 'playing' || world.clock < memory.readyAt)
          continue;
        const hero = heroesInPlay(world).find(({ seat }) => seat === id);
        const thief = world.ghosts.find(
          (it) => isDangerous(it) && members.some((wisp) => isWithin(wisps[wisp]!, it, reach)),
        );
        if (!hero || !thief) continue;
        memory.readyAt = world.clock + everyTicks;
        world.events.push({ type: 'wisps-bit', at: pointOf(thief) });
        smite(world, hero, thief);
      }
    },
  }),

  pinata: card({
    numbers: { wisps: [4, 6, 8] },
    answer({ cards, numbers }, hero, { type }) {
      if (type === 'ghost-bitten') conjure(cards, hero, numbers.wisps);
    },
  }),

  feast: card({
    numbers: { addsTicks: [seconds(1), seconds(1.5), seconds(2)] },
    answer({ world, numbers }, _, event) {
      if (event.type !== 'ghost-bitten' || frightTicksLeft(world) === 0) return;
      world.frightEndsAt += numbers.addsTicks;
      world.events.push({ type: 'fright-fed', at: event.at });
    },
  }),

  firework: card({
    numbers: { reach: [20, 40, 60], reachPerWisp: 3 },
    answer({ world, numbers }, hero, event) {
      if (event.type !== 'save-ended') return;
      const reach = numbers.reach + numbers.reachPerWisp * event.count;
      world.events.push({ type: 'firework-burst', seat: hero.seat, at: event.at, reach });
      for (const ghost of ghostsWithin(world, event.at, reach)) smite(world, hero, ghost);
    },
  }),

  trophy: card({
    numbers: { percentPerBite: [15, 25, 35], mostPercent: [150, 250, 350] },
    memory: {
      schema: z.object({ bites: count }),
      fresh: () => ({ bites: 0 }),
      lastsTheNight: true,
    },
    answer({ memory }, _, { type }) {
      if (type === 'ghost-bitten') memory.bites++;
    },
    ringPercent: ({ numbers, memory }) =>
      Math.min(numbers.mostPercent, numbers.percentPerBite * memory.bites),
  }),

  draught: card({
    numbers: { addsTicks: [seconds(3), seconds(5), seconds(7)] },
    afterMoves({ world: { ghosts, events, clock }, numbers }) {
      if (!events.some(({ type }) => type === 'ghost-revived')) return false;
      for (const ghost of ghosts)
        if (ghost.state === 'reviving' && ghost.revivesAt === clock + REVIVAL_TICKS)
          ghost.revivesAt += numbers.addsTicks;
      return true;
    },
  }),

  domino: card({
    numbers: { reach: [40, 60, 80] },
    answer({ world, numbers }, hero, event) {
      if (event.type !== 'ghost-bitten') return;
      const [next] = ghostsWithin(world, event.at, numbers.reach);
      if (next) strike(world, hero, next, event.at);
    },
  }),

  regrowth: card({
    numbers: { growsTicks: [seconds(24), seconds(18), seconds(12)] },
    memory: {
      schema: spots,
      fresh: () => ({ spots: [] }),
      lastsTheNight: true,
      fits: (memory, { plan }) =>
        memory.spots.every((it) => plan.maze.tiles[it.tile] === TILE.pumpkin),
    },
    answer({ world, numbers, memory }, _, event) {
      if (event.type !== 'pumpkin-eaten') return;
      memory.spots = memory.spots.filter(({ tile }) => tile !== event.tile);
      memory.spots.push({ tile: event.tile, until: world.clock + numbers.growsTicks });
    },
    beforeMoves({ world, memory }) {
      for (const { tile, until } of memory.spots) {
        if (world.clock < until) continue;
        layFood(world, tile, TILE.pumpkin);
        world.events.push({ type: 'pumpkin-sprouted', tile });
      }
      memory.spots = memory.spots.filter(({ until }) => world.clock < until);
    },
  }),
};
