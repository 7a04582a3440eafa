/** Treats for one ring after another. */
import { squaredDistance } from '../../../rules/targets';
import { seconds } from '../../../rules/units';
import type { World } from '../../../rules/world';
import { bank } from '../../purse/purse';
import { RINGS } from '../../rings/rings';
import { card } from '../card';
import { resting, spell, strike, wakeUp, askRings } from '../deeds';

type PerLink = Record<'percentPerLink' | 'mostPercent', number>;

/** Of one seat's chain, or else the longest. */
function byLinks(world: World, { percentPerLink, mostPercent }: PerLink, seat?: number): number {
  const chains = askRings(world, ({ state }) => state.chains) ?? [];
  const links = chains.map((it, owner) => (owner === (seat ?? owner) ? it.links : 0));
  return Math.min(mostPercent, percentPerLink * Math.max(0, ...links));
}

export const CHAIN = {
  shackle: card({
    numbers: { everyTicks: [seconds(12), seconds(6), seconds(2)] },
    memory: resting,
    keepsChain: wakeUp,
  }),

  quickstep: card({
    numbers: { withinTicks: seconds(5), addsPercent: [80, 140, 200] },
    memory: spell,
    ringPercent: ({ world, numbers, memory }) =>
      world.clock < memory.until ? numbers.addsPercent : 0,
    answer({ world, numbers, memory }, _, { type }) {
      if (type === 'ring-closed') memory.until = world.clock + numbers.withinTicks;
    },
  }),

  lullaby: card({
    numbers: { percentPerLink: [3, 4, 5], mostPercent: [15, 20, 25] },
    ghostPace: ({ world, numbers }) => 100 - byLinks(world, numbers),
  }),

  thunder: card({
    numbers: { onceIn: [4, 3, 2] },
    answer({ world, numbers }, hero, event) {
      if (event.type !== 'ring-closed' || event.links % numbers.onceIn !== 0) return;
      const [nearest] = world.ghosts
        .filter(({ state }) => state === 'roaming')
        .sort((a, b) => squaredDistance(a, hero) - squaredDistance(b, hero));
      if (nearest) strike(world, hero, nearest, event.at);
    },
  }),

  overture: card({
    numbers: { links: [1, 2, 3] },
    answer({ world, numbers }, { seat }, event) {
      if (event.type !== 'ring-closed' || event.links > 1) return false;
      const chain = RINGS.of(world).state.chains[seat]!;
      // It may have been broken or paid since.
      if (chain.links > 0) chain.links += numbers.links;
      return chain.links > 0;
    },
  }),

  momentum: card({
    numbers: { percentPerLink: [3, 4, 5], mostPercent: [15, 20, 25] },
    heroPace: ({ world, numbers }, { seat }) => 100 + byLinks(world, numbers, seat),
  }),

  dividend: card({
    numbers: { wisps: [2, 3, 4] },
    answersToTheEnd: true,
    answer({ world, numbers }, _, event) {
      if (event.type === 'chain-paid') bank(world, numbers.wisps * event.links, event.at);
    },
  }),

  crescendo: card({
    numbers: { percentPerLink: [15, 25, 35], mostPercent: [150, 250, 350] },
    ringPercent: ({ world, numbers }, { hero }) => byLinks(world, numbers, hero.seat),
  }),
};
