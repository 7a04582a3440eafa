/** A hand as saves and replays hold it. They name only the cards that they use, so a new one changes none. */
import * as z from 'zod/mini';
import { landmarks } from '../../maze/landmarks';
import { scrolls, TILE } from '../../maze/maze';
import type { Stored } from '../../rules/mechanic';
import { between, bySeat, count, idIn, listOf, ticks } from '../../rules/schema';
import { CARDS, type CardName } from './deck';
import type { CardsState, CardsTuning, Numbers } from './state';

const MOST_CARDS = 256;
const MOST_GHOSTS = 8;

const id = idIn(CARDS);
const ids = listOf(id, MOST_CARDS).check(z.refine((names) => new Set(names).size === names.length));
/** A percentage, a reach or a count, none of which is large. */
const amount = between(1, 200);

/** By card, each as that card's own check has it. */
function byCard<T>(
  isRight: (name: CardName, value: unknown) => boolean,
): z.ZodMiniType<Record<string, T>> {
  return z.custom<Record<string, T>>(
    (all) =>
      typeof all === 'object' &&
      all !== null &&
      Object.entries(all).every(
        ([name, value]) => Object.hasOwn(CARDS, name) && isRight(name as CardName, value),
      ),
  );
}

function areItsNumbers(name: CardName, numbers: unknown): boolean {
  const fields = Object.keys(CARDS[name].numbers).map((key) => [
    key,
    key.endsWith('Ticks') ? ticks : amount,
  ]);
  return z.strictObject(Object.fromEntries(fields)).safeParse(numbers).success;
}

export const cardsTuning: z.ZodMiniType<CardsTuning> = z.object({
  deck: ids,
  numbers: byCard<Numbers>(areItsNumbers),
});

export const cardsState: z.ZodMiniType<CardsState> = z.object({
  hand: ids,
  duskAt: count,
  specials: bySeat(z.object({ isAsked: z.boolean(), usedAt: z.nullable(count), readyAt: count })),
  memories: byCard((name, memory) => CARDS[name].memory?.schema.safeParse(memory).success ?? false),
});

export function cardsFit(stored: Stored<CardsTuning, CardsState>): Record<string, boolean> {
  const { plan, saved, tuning, state } = stored;
  const hand = state.hand as CardName[];
  const ghosts = landmarks(plan.maze, TILE.ghostStart).length;
  const guests = hand.reduce((sum, name) => sum + (CARDS[name].addsGhosts ?? 0), 0);
  return {
    // Cards search the maze, and take a ghost or two for granted.
    maze: !scrolls(plan.maze) && ghosts > 0 && ghosts <= MOST_GHOSTS,
    'ghosts.length': saved.ghosts.length === ghosts + guests,
    hand: [...hand, ...tuning.deck].every((name) => Object.hasOwn(tuning.numbers, name)),
    duskAt: state.duskAt <= saved.clock,
    memories: hand.every((name) => {
      const [kept, memory] = [CARDS[name].memory, state.memories[name]];
      return !kept || (memory !== undefined && (kept.fits?.(memory, stored) ?? true));
    }),
  };
}
