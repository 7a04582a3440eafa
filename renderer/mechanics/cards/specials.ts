/** What the heroes' Special buttons do. `cost` is in wisps from the tail. */
import * as z from 'zod/mini';
import { count, place } from '../../rules/schema';
import { seconds, type Ticks } from '../../rules/units';
import type { Hero } from '../../rules/world';
import { wake } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';
import { card, type Held } from './card';
import { dazzle, isWithin, pointOf } from './deeds';

export function isDashing(
  { world, cards, numbers }: Omit<Held<{ lastsTicks: Ticks }>, 'memory'>,
  { seat }: Hero,
): boolean {
  const { usedAt } = cards.state.specials[seat]!;
  return usedAt !== null && world.clock - usedAt < numbers.lastsTicks;
}

export const SPECIALS = {
  dash: card({
    numbers: {
      cost: [4, 3, 2],
      restTicks: [seconds(6), seconds(5), seconds(4)],
      lastsTicks: seconds(0.5),
      guardsTicks: seconds(1),
      percent: 170,
    },
    special({ world, numbers }, hero) {
      hero.safeUntil = Math.max(hero.safeUntil, world.clock + numbers.lastsTicks);
      world.events.push({ type: 'hero-dashed', seat: hero.seat, at: pointOf(hero) });
    },
    heroPace: (held, hero) => (isDashing(held, hero) ? held.numbers.percent : 100),
    guardsLine: ({ world, cards, numbers }, hero) =>
      isDashing({ world, cards, numbers: { lastsTicks: numbers.guardsTicks } }, hero),
  }),

  flash: card({
    numbers: {
      cost: 3,
      restTicks: [seconds(15), seconds(12), seconds(10)],
      lastsTicks: seconds(2),
      reach: 50,
    },
    special({ world, numbers: { lastsTicks, reach } }, hero) {
      world.events.push({ type: 'lantern-flashed', seat: hero.seat, at: pointOf(hero), reach });
      dazzle(world, hero, reach, lastsTicks);
    },
  }),

  scarecrow: card({
    numbers: { cost: 2, restTicks: [seconds(12), seconds(10), seconds(8)], lastsTicks: seconds(5) },
    memory: {
      schema: z.object({ decoy: z.nullable(z.extend(place, { until: count })) }),
      fresh: () => ({ decoy: null }),
    },
    special({ world, numbers, memory }, hero) {
      memory.decoy = { ...pointOf(hero), until: world.clock + numbers.lastsTicks };
      world.events.push({ type: 'decoy-dropped', seat: hero.seat, at: pointOf(hero) });
    },
    beforeMoves({ world, memory }) {
      if (memory.decoy && world.clock >= memory.decoy.until) memory.decoy = null;
      const { decoy } = memory;
      if (decoy)
        for (const ghost of world.ghosts) ghost.orders = { type: 'go', to: pointOf(decoy) };
    },
  }),

  whistle: card({
    numbers: { cost: 0, restTicks: [seconds(12), seconds(10), seconds(8)], reach: [50, 60, 70] },
    special({ world, numbers: { reach } }, hero) {
      world.events.push({ type: 'whistle-blown', seat: hero.seat, at: pointOf(hero), reach });
      wake(WISPS.of(world), hero, (wisp) => isWithin(wisp, hero, reach));
    },
  }),
};
