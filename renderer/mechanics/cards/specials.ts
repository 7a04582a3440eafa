/** Treats that go on the Special button. One press sets off all that are held. */
import * as z from 'zod/mini';
import { frighten, frightTicksLeft } from '../../rules/fright';
import { count, place } from '../../rules/schema';
import { seconds, type Ticks } from '../../rules/units';
import type { Hero } from '../../rules/world';
import { wake } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';
import { card, type Held } from './card';
import { ghostsWithin, isWithin, pointOf } from './deeds';

export function isDashing(
  { world, cards, numbers }: Held<{ lastsTicks: Ticks }>,
  { seat }: Hero,
): boolean {
  const { usedAt } = cards.state.specials[seat]!;
  return usedAt !== null && world.clock - usedAt < numbers.lastsTicks;
}

export const SPECIALS = {
  dash: card({
    numbers: { restTicks: seconds(6), lastsTicks: seconds(0.5), percent: 190 },
    special({ world, numbers }, hero) {
      hero.safeUntil = Math.max(hero.safeUntil, world.clock + numbers.lastsTicks);
      world.events.push({ type: 'hero-dashed', seat: hero.seat, at: pointOf(hero) });
    },
    heroPace: (held, hero) => (isDashing(held, hero) ? held.numbers.percent : 100),
  }),

  flash: card({
    numbers: { restTicks: seconds(12), lastsTicks: seconds(2.2), reach: 50 },
    special({ world, numbers: { lastsTicks, reach } }, hero) {
      world.events.push({ type: 'lantern-flashed', seat: hero.seat, at: pointOf(hero), reach });
      const dazzled = ghostsWithin(world, hero, reach);
      if (dazzled.length === 0) return;
      if (frightTicksLeft(world) === 0) world.bitesThisFright = 0;
      world.frightEndsAt = Math.max(world.frightEndsAt, world.clock + lastsTicks);
      for (const ghost of dazzled) frighten(world, ghost);
    },
  }),

  scarecrow: card({
    numbers: { restTicks: seconds(10), lastsTicks: seconds(5) },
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
    numbers: { restTicks: seconds(9), reach: 70 },
    special({ world, numbers: { reach } }, hero) {
      world.events.push({ type: 'whistle-blown', seat: hero.seat, at: pointOf(hero), reach });
      wake(WISPS.of(world), hero, (wisp) => isWithin(wisp, hero, reach));
    },
  }),
};
