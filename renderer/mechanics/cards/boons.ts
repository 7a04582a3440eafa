/** What enough treats of one kind earn: a meter that playing that way fills, and that becomes a shield. */
import * as z from 'zod/mini';
import type { GameEvent } from '../../rules/events';
import { count } from '../../rules/schema';
import { seconds } from '../../rules/units';
import type { Hero } from '../../rules/world';
import { card, type Held } from './card';
import { heroesInPlay, isOnHallowedRim, raiseShield } from './deeds';

export interface Meter {
  charge: number;
}

const meter = {
  schema: z.object({ charge: count }),
  fresh: () => ({ charge: 0 }),
  lastsTheNight: true,
};

/** A hero who has a shield adds nothing, so a second cannot be kept in hand. */
function fill(
  { world, memory }: Held<unknown, Meter>,
  hero: Hero,
  by: number,
  takes: number,
): void {
  if (hero.isTough || by === 0) return;
  memory.charge += by;
  if (memory.charge < takes) return;
  memory.charge = 0;
  raiseShield(world, hero);
}

function filledBy(takes: readonly [number, number, number], worthOf: (event: GameEvent) => number) {
  return card({
    numbers: { takes },
    memory: meter,
    answer: (held, hero, event) => fill(held, hero, worthOf(event), held.numbers.takes),
  });
}

const oneFor =
  (...types: GameEvent['type'][]) =>
  ({ type }: GameEvent): number =>
    Number(types.includes(type));

export const BOONS = {
  'halo-boon': filledBy([80, 55, 35], (it) => (it.type === 'ring-closed' ? it.loop.length : 0)),
  'chain-boon': filledBy([16, 10, 6], (it) => (it.type === 'ring-closed' ? it.links : 0)),
  'ground-boon': card({
    numbers: { takesTicks: [seconds(18), seconds(12), seconds(8)] },
    memory: meter,
    afterMoves(held) {
      for (const hero of heroesInPlay(held.world))
        fill(held, hero, Number(isOnHallowedRim(held.world, hero)), held.numbers.takesTicks);
    },
  }),
  'bite-boon': filledBy([6, 4, 3], oneFor('ghost-bitten')),
  'plunder-boon': filledBy([40, 28, 18], oneFor('wisp-saved', 'wisp-regained')),
  'speed-boon': filledBy([90, 60, 40], oneFor('sweet-eaten')),
};

/** From 0 to 1. */
export function shareCharged({ numbers, memory }: Held): number {
  return (memory as Meter).charge / (numbers.takes ?? numbers.takesTicks!);
}
