/** Treats for being quick about it. */
import * as z from 'zod/mini';
import { TILE } from '../../../maze/maze';
import { MAX_PLAYERS } from '../../../rules/command';
import { centreOf, tileAt } from '../../../rules/movement';
import { eatAt } from '../../../rules/pickups';
import { bySeat, count } from '../../../rules/schema';
import { seconds, STEPS_PER_TILE } from '../../../rules/units';
import type { Hero } from '../../../rules/world';
import { SWEETS } from '../../sweets/sweets';
import { card, type Held } from '../card';
import { byLine, heroesInPlay, isWithin, pointOf } from '../deeds';

/** By seat: sweets eaten with hardly a gap, and until when the next one counts. */
const streaks = z.object({ streaks: bySeat(z.object({ count, until: count })) });

export function isInSugarRush(
  { world, numbers, memory }: Held<{ sweets: number }, z.infer<typeof streaks>>,
  { seat }: Hero,
): boolean {
  const streak = memory.streaks[seat]!;
  return world.clock < streak.until && streak.count >= numbers.sweets;
}

export const SPEED = {
  rush: card({
    numbers: { sweets: 10, gapTicks: seconds(0.6), percent: [118, 125, 132] },
    memory: {
      schema: streaks,
      fresh: () => ({
        streaks: Array.from({ length: MAX_PLAYERS }, () => ({ count: 0, until: 0 })),
      }),
    },
    answer({ world, numbers, memory }, hero, { type }) {
      if (type !== 'sweet-eaten') return;
      const streak = memory.streaks[hero.seat]!;
      streak.count = world.clock < streak.until ? streak.count + 1 : 1;
      streak.until = world.clock + numbers.gapTicks;
      if (streak.count === numbers.sweets)
        world.events.push({ type: 'rush-began', seat: hero.seat, at: pointOf(hero) });
    },
    heroPace: (held, hero) => (isInSugarRush(held, hero) ? held.numbers.percent : 100),
  }),

  tailwind: card({
    numbers: { percentPerWisp: 1, mostPercent: [14, 21, 28] },
    heroPace: ({ world, numbers }, hero) => 100 + byLine(world, hero, numbers),
  }),

  magnet: card({
    numbers: { reach: [20, 30, 40] },
    afterMoves({ world, numbers: { reach } }) {
      const { maze } = world.board;
      const rows = Math.ceil(reach / STEPS_PER_TILE) + 1;
      for (const hero of heroesInPlay(world)) {
        const here = tileAt(maze, hero);
        const last = Math.min(world.food.length - 1, here + rows * maze.width);
        for (let tile = Math.max(0, here - rows * maze.width); tile <= last; tile++) {
          if (world.food[tile] !== TILE.sweet || !isWithin(centreOf(maze, tile), hero, reach))
            continue;
          eatAt(world, hero, tile);
          world.events.push({ type: 'sweet-pulled', seat: hero.seat, tile });
        }
      }
    },
  }),

  lark: card({
    numbers: { firstTicks: [seconds(30), seconds(40), seconds(50)], addsPercent: [150, 225, 300] },
    ringPercent: ({ world, cards, numbers }) =>
      world.clock - cards.state.duskAt < numbers.firstTicks ? numbers.addsPercent : 0,
  }),

  afterglow: card({
    numbers: { lastsTicks: [seconds(1), seconds(1.5), seconds(2)] },
    answer({ world, numbers }, hero, { type }) {
      if (type !== 'ring-closed') return false;
      hero.safeUntil = Math.max(hero.safeUntil, world.clock + numbers.lastsTicks);
      return true;
    },
  }),

  bellows: card({
    numbers: { savesTicks: [seconds(0.2), seconds(0.35), seconds(0.5)] },
    needsSpecial: true,
    answer({ world: { clock }, cards, numbers }, { seat }, { type }) {
      const special = cards.state.specials[seat]!;
      if (type !== 'wisp-woke' || special.readyAt <= clock) return false;
      // Not quite to now, so that its being ready is still announced.
      special.readyAt = Math.max(clock + 1, special.readyAt - numbers.savesTicks);
      return true;
    },
  }),

  helmet: card({
    numbers: { onceIn: [3, 2, 1] },
    atLineUp({ world, cards, numbers }) {
      if (world.clock !== cards.state.duskAt || world.night % numbers.onceIn !== 0) return false;
      for (const hero of world.heroes) hero.isTough = true;
      return true;
    },
  }),

  key: card({
    numbers: { soonerPercent: [15, 25, 35] },
    tune: ({ numbers }, setting) =>
      SWEETS.tuned(setting, ({ percent }) => ({
        percent: Math.max(1, percent - numbers.soonerPercent),
      })),
  }),
};
