/** Treats that go on the Special button. One press sets off all that are held. */
import { frighten, frightTicksLeft } from '../../../../rules/fright';
import { befriend } from '../../../../rules/nights/wisps/lines';
import { seconds } from '../../../../rules/units';
import type { Hero } from '../../../../rules/world';
import type { Endless } from '../state';
import { card } from './card';
import { ghostsWithin, isWithin, placeOf } from './deeds';

export function isDashing({ specials, clock, hand, plan }: Endless, { seat }: Hero): boolean {
  const { usedAt } = specials[seat]!;
  return usedAt !== null && clock - usedAt < plan.cards.dash.lastsTicks! && hand.includes('dash');
}

export const SPECIALS = {
  dash: card({
    numbers: { restTicks: seconds(6), lastsTicks: seconds(0.5), percent: 190 },
    special(game, hero, { lastsTicks }) {
      hero.safeUntil = Math.max(hero.safeUntil, game.clock + lastsTicks);
      game.events.push({ type: 'hero-dashed', seat: hero.seat, at: placeOf(hero) });
    },
    heroPace: (game, hero, { percent }): number => (isDashing(game, hero) ? percent : 100),
  }),

  flash: card({
    numbers: { restTicks: seconds(12), lastsTicks: seconds(2.2), reach: 50 },
    special(game, hero, { lastsTicks, reach }) {
      game.events.push({ type: 'lantern-flashed', seat: hero.seat, at: placeOf(hero), reach });
      const dazzled = ghostsWithin(game, hero, reach);
      if (dazzled.length === 0) return;
      if (frightTicksLeft(game) === 0) game.bitesThisFright = 0;
      game.frightEndsAt = Math.max(game.frightEndsAt, game.clock + lastsTicks);
      for (const ghost of dazzled) frighten(game, ghost);
    },
  }),

  scarecrow: card({
    numbers: { restTicks: seconds(10), lastsTicks: seconds(5) },
    special(game, hero, { lastsTicks }) {
      game.decoy = { ...placeOf(hero), until: game.clock + lastsTicks };
      game.events.push({ type: 'decoy-dropped', seat: hero.seat, at: placeOf(hero) });
    },
    beforeChase(game) {
      if (game.decoy && game.clock >= game.decoy.until) game.decoy = null;
      const { decoy, ghosts } = game;
      if (decoy) for (const ghost of ghosts) ghost.orders = { type: 'go', to: placeOf(decoy) };
    },
  }),

  whistle: card({
    numbers: { restTicks: seconds(9), reach: 70 },
    special(game, hero, { reach }) {
      game.events.push({ type: 'whistle-blown', seat: hero.seat, at: placeOf(hero), reach });
      game.wisps.forEach((wisp, member) => {
        if (wisp.state === 'asleep' && isWithin(wisp, hero, reach))
          befriend(game, hero, member, 'wisp-woke');
      });
    },
  }),
};
