/** The price of a road, for a night, or of a ware, for good. */
import * as z from 'zod/mini';
import { TILE } from '../../maze/maze';
import { ghostAt } from '../../rules/ghost';
import { withMechanics, withTuning } from '../../rules/mechanic';
import { count } from '../../rules/schema';
import { percentOf, seconds } from '../../rules/units';
import { DARKNESS, TELLTALE } from '../darkness/darkness';
import { HUNTER } from '../hunter/hunter';
import { SWEETS } from '../sweets/sweets';
import { MOST_SPACING } from '../wisps/state';
import { WISPS } from '../wisps/wisps';
import { card } from './card';
import { byLine } from './deeds';

export const HARDSHIPS = {
  blackout: card({
    numbers: { pays: 100, light: 32, lightPerWisp: 3 },
    tune: ({ numbers: { light, lightPerWisp } }, setting) =>
      withMechanics(setting, DARKNESS.listed({ light, lightPerWisp, ...TELLTALE })),
  }),

  guest: card({
    numbers: { pays: 100 },
    addsGhosts: 1,
    atLineUp({ world }) {
      const { ghosts, board } = world;
      const host = board.ghostStarts[0]!;
      const tile = board.maze.tiles[host + 1] === TILE.floor ? host + 1 : host;
      ghosts.push(ghostAt(world, tile, ghosts.length));
    },
  }),

  werewolf: card({
    numbers: { pays: 100, percent: 60, waitTicks: seconds(6) },
    tune: ({ numbers: { percent, waitTicks } }, setting) =>
      HUNTER.tuned(setting, () => ({
        speed: percentOf(setting.tuning.heroSpeed, percent),
        waitTicks,
      })),
  }),

  stragglers: card({
    numbers: { pays: 50, spacing: 15 },
    tune: ({ numbers }, setting) =>
      WISPS.tuned(setting, () => ({ spacing: Math.min(MOST_SPACING, numbers.spacing) })),
  }),

  sleepless: card({
    numbers: { pays: 50 },
    tune: (_, setting) => withTuning(setting, { waveTicks: [1], sweetsPerRelease: 1 }),
  }),

  rot: card({
    numbers: { pays: 50, percent: 45 },
    tune({ numbers: { percent } }, setting) {
      const frightTicks = Math.max(1, percentOf(setting.tuning.frightTicks, percent));
      return WISPS.tuned(withTuning(setting, { frightTicks }), ({ frightPerWisp }) => ({
        frightPerWisp: percentOf(frightPerWisp, percent),
      }));
    },
  }),

  chains: card({
    numbers: { pays: 50, percentPerWisp: 1, mostPercent: 10 },
    heroPace: ({ world, numbers }, hero) => 100 - byLine(world, hero, numbers),
  }),

  padlock: card({
    numbers: { pays: 50, laterPercent: 20 },
    tune: ({ numbers }, setting) =>
      SWEETS.tuned(setting, ({ percent }) => ({
        percent: Math.min(100, percent + numbers.laterPercent),
      })),
  }),

  fever: card({
    numbers: { pays: 50, percent: 122 },
    heroPace: ({ numbers }) => numbers.percent,
    ghostPace: ({ numbers }) => numbers.percent,
  }),

  grudge: card({
    numbers: { pays: 50, percentPerBite: 5, mostPercent: 25 },
    memory: { schema: z.object({ bites: count }), fresh: () => ({ bites: 0 }) },
    answer({ world, memory }, _, event) {
      if (event.type !== 'ghost-bitten') return;
      memory.bites++;
      world.events.push({ type: 'grudge-grew', at: event.at });
    },
    ghostPace: ({ numbers, memory }, { frightened }) =>
      100 + (frightened ? 0 : Math.min(numbers.mostPercent, numbers.percentPerBite * memory.bites)),
  }),
};
