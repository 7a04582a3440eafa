/** Treats for filling the purse, and for robbing the robbers. */
import * as z from 'zod/mini';
import { count, listOf } from '../../../rules/schema';
import { award } from '../../../rules/score';
import { nearestHero } from '../../../rules/targets';
import { seconds } from '../../../rules/units';
import { bank, wispsInPurse } from '../../purse/purse';
import { befriend, countHeldBy } from '../../wisps/lines';
import { isHeldFast } from '../../wisps/theft';
import { WISPS } from '../../wisps/wisps';
import { card } from '../card';
import { conjure, MOST_GHOSTS, strike } from '../deeds';

export const PLUNDER = {
  homesick: card({
    numbers: { everyTicks: [seconds(0.5), seconds(0.3), seconds(0.1)] },
    afterMoves({ world, numbers }) {
      if (world.clock % numbers.everyTicks !== 0) return;
      const wisps = WISPS.of(world);
      for (const { leader, id, members } of wisps.state.lines) {
        const isLoose = members.length > 0 && !isHeldFast(world, members.at(-1)!);
        const hero = leader === 'ghost' && isLoose && nearestHero(world, world.ghosts[id]!);
        if (hero) befriend(wisps, hero, members.pop()!, 'wisp-regained');
      }
    },
  }),

  potato: card({
    numbers: { fuseTicks: [seconds(5), seconds(3), seconds(1)] },
    memory: {
      schema: z.object({ fuses: listOf(z.object({ ghost: count, until: count }), MOST_GHOSTS) }),
      fresh: () => ({ fuses: [] }),
    },
    answer({ world, numbers, memory: { fuses } }, _, event) {
      if (event.type === 'wisps-stolen' && !fuses.some(({ ghost }) => ghost === event.ghost))
        fuses.push({ ghost: event.ghost, until: world.clock + numbers.fuseTicks });
    },
    afterMoves({ world, memory }) {
      for (const fuse of memory.fuses) {
        const thief = world.clock >= fuse.until && world.ghosts[fuse.ghost];
        const hero = thief && thief.state === 'roaming' && nearestHero(world, thief);
        if (hero) strike(world, hero, thief, thief);
      }
      memory.fuses = memory.fuses.filter(({ until }) => world.clock < until);
    },
  }),

  millstone: card({
    numbers: { percent: [70, 55, 40] },
    ghostPace: ({ world, numbers }, { index }) =>
      countHeldBy(WISPS.of(world), index) > 0 ? numbers.percent : 100,
  }),

  pickpocket: card({
    numbers: { wisps: [3, 5, 7] },
    answer({ world, numbers }, _, event) {
      if (event.type === 'ghost-bitten') bank(world, numbers.wisps, event.at);
    },
  }),

  hoard: card({
    numbers: { percentPerWisp: 1, mostPercent: [100, 200, 300] },
    ringPercent: ({ world, numbers }) =>
      Math.min(numbers.mostPercent, numbers.percentPerWisp * wispsInPurse(world)),
  }),

  encore: card({
    numbers: { onceIn: [4, 3, 2] },
    answer({ cards, numbers }, hero, event) {
      if (event.type === 'wisp-saved' && event.nth % numbers.onceIn === 0) conjure(cards, hero, 1);
    },
  }),

  ransom: card({
    numbers: { points: [300, 600, 900], wisps: 1 },
    answer({ world, numbers }, hero, event) {
      if (event.type !== 'wisp-regained') return;
      award(world, hero, numbers.points);
      bank(world, numbers.wisps, event.at);
    },
  }),

  /** The pedlar reads this. */
  haggler: card({ numbers: { discountPercent: [25, 35, 45] } }),
};
