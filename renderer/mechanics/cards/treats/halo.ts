/** Treats for long lines and huge rings. */
import { shuffled } from '../../../maze/generator/shuffled';
import { TILE } from '../../../maze/maze';
import { layFood } from '../../../rules/pickups';
import { seconds, STEPS_PER_TILE } from '../../../rules/units';
import { GREED } from '../../greed/greed';
import { darkBlocks } from '../../rings/light';
import { RINGS } from '../../rings/rings';
import { sleepingWispAt } from '../../wisps/lines';
import { WISPS } from '../../wisps/wisps';
import { card } from '../card';
import { byLine, isBeside, spell, askRings } from '../deeds';

export const HALO = {
  lasso: card({
    numbers: { tiles: [3, 5, 7] },
    tune: ({ numbers }, setting) =>
      RINGS.tuned(setting, ({ grace }) => ({ grace: grace + numbers.tiles })),
  }),

  corona: card({
    numbers: { reach: [15, 25, 35] },
    tune: ({ numbers: { reach } }, setting) =>
      RINGS.tuned(setting, ({ flash }) => ({
        flash: { ...flash, least: flash.least + reach, most: flash.most + reach },
      })),
  }),

  cathedral: card({
    numbers: { blocks: 2, addsPercent: [100, 175, 250] },
    ringPercent: ({ numbers }, { blocks }) =>
      blocks.length >= numbers.blocks ? numbers.addsPercent : 0,
  }),

  bell: card({
    numbers: { tiles: 14, percent: 40, lastsTicks: [seconds(3), seconds(4.5), seconds(6)] },
    memory: spell,
    answer({ world, numbers, memory }, { seat }, event) {
      if (event.type !== 'ring-closed' || event.loop.length < numbers.tiles) return;
      memory.until = world.clock + numbers.lastsTicks;
      const reach = world.board.maze.height * STEPS_PER_TILE;
      world.events.push({ type: 'bell-tolled', seat, at: event.at, reach });
    },
    ghostPace: ({ world, numbers, memory }) => (world.clock < memory.until ? numbers.percent : 100),
  }),

  procession: card({
    numbers: { wisps: [10, 20, 30], percentPerWisp: [2, 3, 4], mostPercent: [80, 120, 160] },
    tune: ({ numbers }, setting) =>
      GREED.tuned(setting, ({ beyond }) => ({ beyond: beyond + numbers.wisps })),
    ringPercent: ({ world, numbers }, { hero }) => byLine(world, hero, numbers),
  }),

  nursery: card({
    numbers: { wisps: [16, 28, 40] },
    atDusk({ world, numbers }) {
      const sweets = world.board.outdoors.filter((tile) => world.food[tile] === TILE.sweet);
      for (const tile of shuffled(world.random, sweets).slice(0, numbers.wisps)) {
        layFood(world, tile, TILE.floor);
        WISPS.of(world).state.wisps.push(sleepingWispAt(world, tile));
      }
      return true;
    },
  }),

  wildfire: card({
    numbers: { tiles: [16, 14, 12] },
    spreads({ world, numbers }, ring) {
      if (ring.loop.length < numbers.tiles) return [];
      return (askRings(world, darkBlocks) ?? []).filter((it) => isBeside(ring, it)).slice(0, 1);
    },
  }),

  lodgers: card({
    numbers: { tiles: [3, 2, 2], addsPercent: [20, 30, 70] },
    tune: ({ numbers }, setting) => RINGS.tuned(setting, () => ({ rimPerSleeper: numbers.tiles })),
    ringPercent: ({ numbers }) => numbers.addsPercent,
  }),
};
