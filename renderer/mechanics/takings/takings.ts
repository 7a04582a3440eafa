/** Where a game's points came from, and when things went wrong. It only watches, for the results to tell. */
import * as z from 'zod/mini';
import type { GameEvent } from '../../rules/events';
import { defineMechanic } from '../../rules/mechanic';
import { count, listOf } from '../../rules/schema';
import { TICKS_PER_SECOND } from '../../rules/units';

const MOST_MISHAPS = 300;

const SOURCE_OF = {
  'ring-closed': 'rings',
  'chain-paid': 'chains',
  'quarter-cleared': 'quarters',
  'wisp-saved': 'saves',
  'ghost-bitten': 'bites',
  'ghost-buried': 'bites',
} as const satisfies Partial<Record<GameEvent['type'], string>>;

type Paying = Extract<GameEvent, { type: keyof typeof SOURCE_OF }>;
const isPaying = (event: GameEvent): event is Paying => event.type in SOURCE_OF;

/** `second` is on the play clock. `lost` is what the chain that it broke would have paid. */
const mishap = z.object({ second: count, kind: z.enum(['caught', 'robbed']), lost: count });

const state = z.object({
  earned: z.object({ rings: count, chains: count, quarters: count, saves: count, bites: count }),
  /** Every catch, and each theft that broke a chain. */
  mishaps: listOf(mishap, MOST_MISHAPS),
  longestChain: count,
});

export type Takings = z.infer<typeof state>;

export const TAKINGS = defineMechanic({
  id: 'takings',
  isLeading: true,
  tuning: z.object({}),
  usual: {},
  state: {
    schema: state,
    atDusk: () => ({
      earned: { rings: 0, chains: 0, quarters: 0, saves: 0, bites: 0 },
      mishaps: [],
      longestChain: 0,
    }),
  },
  on: {
    answer({ world: { events, clock }, state: takings }) {
      let [isCaught, isBroken, lost] = [false, false, 0];
      for (const event of events) {
        if (isPaying(event)) takings.earned[SOURCE_OF[event.type]] += event.points;
        if (event.type === 'ring-closed')
          takings.longestChain = Math.max(takings.longestChain, event.links);
        if (event.type === 'chain-broken') [isBroken, lost] = [true, lost + event.points];
        isCaught ||= event.type === 'hero-caught';
      }
      if (!(isCaught || isBroken) || takings.mishaps.length === MOST_MISHAPS) return;
      const second = Math.floor(clock / TICKS_PER_SECOND);
      takings.mishaps.push({ second, kind: isCaught ? 'caught' : 'robbed', lost });
    },
  },
});

/** They add up to the score. `sweets` takes in the small change of pumpkins and near misses. */
export function sourcesOf(
  { earned }: Takings,
  score: number,
): Takings['earned'] & { sweets: number } {
  return { ...earned, sweets: Object.values(earned).reduce((rest, it) => rest - it, score) };
}
