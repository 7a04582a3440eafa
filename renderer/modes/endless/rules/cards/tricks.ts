/** Curses that pay. */
import { TILE } from '../../../../maze/maze';
import { ghostAt } from '../../../../rules/ghost';
import { MOST_SPACING } from '../../../../rules/nights/marvels-schema';
import { lengthOfLine } from '../../../../rules/nights/wisps/lines';
import { percentOf, seconds } from '../../../../rules/units';
import { card } from './card';

export const TRICKS = {
  blackout: card({
    numbers: { pays: 100, light: 32, lightPerWisp: 3 },
    tune: (_, { light, lightPerWisp }) => ({ darkness: { light, lightPerWisp } }),
  }),

  guest: card({
    numbers: { pays: 100 },
    atLineUp({ ghosts, board: { maze, ghostStarts } }) {
      const host = ghostStarts[0]!;
      const tile = maze.tiles[host + 1] === TILE.floor ? host + 1 : host;
      ghosts.push(ghostAt(maze, tile, ghosts.length));
    },
  }),

  werewolf: card({
    numbers: { pays: 100, percent: 60, waitTicks: seconds(6) },
    tune: ({ heroSpeed }, { percent }) => ({ hunterSpeed: percentOf(heroSpeed, percent) }),
    atLineUp(game, { waitTicks }) {
      game.hunterDueAt = game.clock + waitTicks;
    },
  }),

  stragglers: card({
    numbers: { pays: 50, spacing: 15 },
    tune: ({ wisps }, { spacing }) => ({
      wisps: { ...wisps!, spacing: Math.min(MOST_SPACING, spacing) },
    }),
  }),

  sleepless: card({
    numbers: { pays: 50 },
    tune: () => ({ waveTicks: [1], sweetsPerRelease: 1 }),
  }),

  rot: card({
    numbers: { pays: 50, percent: 45 },
    tune: ({ frightTicks, wisps }, { percent }) => ({
      frightTicks: Math.max(1, percentOf(frightTicks, percent)),
      wisps: { ...wisps!, frightPerWisp: percentOf(wisps!.frightPerWisp, percent) },
    }),
  }),

  chains: card({
    numbers: { pays: 50, percentPerWisp: 2, mostPercent: 20 },
    heroPace: (game, { seat }, { percentPerWisp, mostPercent }) =>
      100 - Math.min(mostPercent, percentPerWisp * lengthOfLine(game, seat)),
  }),

  padlock: card({
    numbers: { pays: 50, laterPercent: 20 },
    tune: ({ wisps }, { laterPercent }) => ({
      wisps: { ...wisps!, gatePercent: Math.min(100, wisps!.gatePercent + laterPercent) },
    }),
  }),

  fever: card({
    numbers: { pays: 50, percent: 122 },
    heroPace: (_, __, { percent }) => percent,
    ghostPace: (_, __, { percent }) => percent,
  }),

  grudge: card({
    numbers: { pays: 50, percentPerBite: 5, mostPercent: 25 },
    answer(game, _, event) {
      if (event.type !== 'ghost-bitten') return;
      game.grudges++;
      game.events.push({ type: 'grudge-grew', at: event.at });
    },
    ghostPace: ({ grudges }, { frightened }, { percentPerBite, mostPercent }) =>
      100 + (frightened ? 0 : Math.min(mostPercent, percentPerBite * grudges)),
  }),
};
