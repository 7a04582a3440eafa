/** Treats that work by themselves. */
import { TILE } from '../../../../maze/maze';
import { shuffled } from '../../../../maze/generator/shuffled';
import { isDangerous } from '../../../../rules/collisions';
import { frightTicksLeft } from '../../../../rules/fright';
import { centreOf, tileAt } from '../../../../rules/movement';
import { befriend, lengthOfLine } from '../../../../rules/nights/wisps/lines';
import { sleepingWispAt } from '../../../../rules/nights/wisps/wisps';
import { eatAt, layFood } from '../../../../rules/pickups';
import { nearestHero } from '../../../../rules/targets';
import { seconds, STEPS_PER_TILE } from '../../../../rules/units';
import type { Hero } from '../../../../rules/world';
import type { Endless } from '../state';
import { card } from './card';
import { conjure, ghostsWithin, heroesInPlay, isWithin, placeOf, smite } from './deeds';

export function isRushing({ streaks, clock, plan }: Endless, { seat }: Hero): boolean {
  const { count, until } = streaks[seat]!;
  return clock < until && count >= plan.cards.rush.sweets!;
}

export const TREATS = {
  magnet: card({
    numbers: { reach: 26 },
    afterChase(game, { reach }) {
      const { maze } = game.board;
      const rows = Math.ceil(reach / STEPS_PER_TILE) + 1;
      for (const hero of heroesInPlay(game)) {
        const here = tileAt(maze, hero);
        const last = Math.min(game.food.length - 1, here + rows * maze.width);
        for (let tile = Math.max(0, here - rows * maze.width); tile <= last; tile++) {
          if (game.food[tile] !== TILE.sweet || !isWithin(centreOf(maze, tile), hero, reach))
            continue;
          eatAt(game, hero, tile);
          game.events.push({ type: 'sweet-pulled', seat: hero.seat, tile });
        }
      }
    },
  }),

  fangs: card({
    // A little more than a ghost's own reach, so that the wisps get there first.
    numbers: { reach: 10, everyTicks: seconds(10) },
    afterChase(game, { reach, everyTicks }) {
      for (const { leader, id, members } of game.lines) {
        if (leader !== 'hero' || game.phase !== 'playing' || game.clock < game.fangsReadyAt)
          continue;
        const hero = heroesInPlay(game).find(({ seat }) => seat === id);
        const thief = game.ghosts.find(
          (it) => isDangerous(it) && members.some((wisp) => isWithin(game.wisps[wisp]!, it, reach)),
        );
        if (!hero || !thief) continue;
        game.fangsReadyAt = game.clock + everyTicks;
        game.events.push({ type: 'wisps-bit', at: placeOf(thief) });
        smite(game, hero, thief);
      }
    },
  }),

  encore: card({
    numbers: { onceIn: 2 },
    answer(game, hero, event, { onceIn }) {
      if (event.type === 'wisp-saved' && event.nth % onceIn === 0) conjure(game, hero, 1);
    },
  }),

  regrowth: card({
    numbers: { growsTicks: seconds(8) },
    answer(game, _, event, { growsTicks }) {
      if (event.type !== 'pumpkin-eaten') return;
      game.sprouts = game.sprouts.filter(({ tile }) => tile !== event.tile);
      game.sprouts.push({ tile: event.tile, until: game.clock + growsTicks });
    },
    beforeChase(game) {
      for (const { tile, until } of game.sprouts) {
        if (game.clock < until) continue;
        layFood(game, tile, TILE.pumpkin);
        game.events.push({ type: 'pumpkin-sprouted', tile });
      }
      game.sprouts = game.sprouts.filter(({ until }) => game.clock < until);
    },
  }),

  nursery: card({
    numbers: { wisps: 16 },
    atDusk(game, { wisps }) {
      const sweets = game.board.outdoors.filter((tile) => game.food[tile] === TILE.sweet);
      for (const tile of shuffled(game.random, sweets).slice(0, wisps)) {
        layFood(game, tile, TILE.floor);
        game.wisps.push(sleepingWispAt(game, tile));
      }
    },
  }),

  pinata: card({
    numbers: { wisps: 4 },
    answer(game, hero, { type }, { wisps }) {
      if (type === 'ghost-bitten') conjure(game, hero, wisps);
    },
  }),

  feast: card({
    numbers: { addsTicks: seconds(2) },
    answer(game, _, event, { addsTicks }) {
      if (event.type !== 'ghost-bitten' || frightTicksLeft(game) === 0) return;
      game.frightEndsAt += addsTicks;
      game.events.push({ type: 'fright-fed', at: event.at });
    },
  }),

  firework: card({
    numbers: { reach: 40, reachPerWisp: 6 },
    answer(game, hero, event, numbers) {
      if (event.type !== 'save-ended') return;
      const reach = numbers.reach + numbers.reachPerWisp * event.count;
      game.events.push({ type: 'firework-burst', seat: hero.seat, at: event.at, reach });
      for (const ghost of ghostsWithin(game, event.at, reach)) smite(game, hero, ghost);
    },
  }),

  rush: card({
    numbers: { sweets: 10, gapTicks: seconds(0.6), percent: 125 },
    answer(game, hero, { type }, { sweets, gapTicks }) {
      if (type !== 'sweet-eaten') return;
      const streak = game.streaks[hero.seat]!;
      streak.count = game.clock < streak.until ? streak.count + 1 : 1;
      streak.until = game.clock + gapTicks;
      if (streak.count === sweets)
        game.events.push({ type: 'rush-began', seat: hero.seat, at: placeOf(hero) });
    },
    heroPace: (game, hero, { percent }): number => (isRushing(game, hero) ? percent : 100),
  }),

  tailwind: card({
    numbers: { percentPerWisp: 2, mostPercent: 30 },
    heroPace: (game, { seat }, { percentPerWisp, mostPercent }) =>
      100 + Math.min(mostPercent, percentPerWisp * lengthOfLine(game, seat)),
  }),

  treacle: card({
    numbers: { lastsTicks: seconds(4), percent: 45 },
    answer(game, _, event, { lastsTicks }) {
      if (event.type !== 'sweet-eaten') return;
      game.puddles = game.puddles.filter((it) => game.clock < it.until && it.tile !== event.tile);
      game.puddles.push({ tile: event.tile, until: game.clock + lastsTicks });
    },
    ghostPace({ board, puddles, clock }, ghost, { percent }) {
      const here = tileAt(board.maze, ghost);
      return puddles.some(({ tile, until }) => tile === here && clock < until) ? percent : 100;
    },
  }),

  homesick: card({
    numbers: { everyTicks: seconds(0.5) },
    afterChase(game, { everyTicks }) {
      if (game.clock % everyTicks !== 0) return;
      for (const { leader, id, members } of game.lines) {
        const hero =
          leader === 'ghost' && members.length > 0 && nearestHero(game, game.ghosts[id]!);
        if (hero) befriend(game, hero, members.pop()!, 'wisp-regained');
      }
    },
  }),

  helmet: card({
    numbers: {},
    atLineUp({ heroes, clock, duskAt }) {
      if (clock === duskAt) for (const hero of heroes) hero.isTough = true;
    },
  }),

  key: card({
    numbers: { soonerPercent: 20 },
    tune: ({ wisps }, { soonerPercent }) => ({
      wisps: { ...wisps!, gatePercent: Math.max(1, wisps!.gatePercent - soonerPercent) },
    }),
  }),

  bellows: card({
    numbers: { savesTicks: seconds(1) },
    needsSpecial: true,
    answer({ specials, clock }, { seat }, { type }, { savesTicks }) {
      const special = specials[seat]!;
      // Not quite to now, so that its being ready is still announced.
      if (type === 'wisp-woke' && special.readyAt > clock)
        special.readyAt = Math.max(clock + 1, special.readyAt - savesTicks);
    },
  }),
};
