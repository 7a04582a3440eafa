/** A hand as saves and replays hold it. They name only the cards that they use, so a new one changes none. */
import * as z from 'zod/mini';
import { ghostStartsIn } from '../../maze/maze';
import type { Stored } from '../../rules/mechanic';
import { between, bySeat, count, idIn, listOf, ticks } from '../../rules/schema';
import { MOST_WISPS } from '../wisps/state';
import { MOST_LEVEL } from './card';
import { CARDS, type CardName } from './deck';
import { MOST_GHOSTS, MOST_TILES } from './deeds';
import type { CardsState, CardsTuning, Numbers } from './state';

const MOST_CARDS = 256;

export const cardId = idIn(CARDS);
export const cardIds = listOf(cardId, MOST_CARDS).check(
  z.refine((names) => new Set(names).size === names.length),
);
export const level = between(1, MOST_LEVEL);
/** A percentage, a reach or a count, none of which is large. */
const amount = between(1, 1000);
/** The numbers that may be 0. */
const OPTIONAL = { cost: between(0, 20), guardsTicks: between(0, 600) };

/** By card, each as that card's own check has it. */
export function byCard<T>(
  isRight: (name: CardName, value: unknown) => boolean,
): z.ZodMiniType<Record<string, T>> {
  return z.custom<Record<string, T>>(
    (all) =>
      typeof all === 'object' &&
      all !== null &&
      !Array.isArray(all) &&
      Object.entries(all).every(
        ([name, value]) => Object.hasOwn(CARDS, name) && isRight(name as CardName, value),
      ),
  );
}

const numbersByCard = new Map<CardName, z.ZodMiniType>();

function areItsNumbers(name: CardName, numbers: unknown): boolean {
  if (!numbersByCard.has(name)) {
    const fields = Object.keys(CARDS[name].numbers).map((key) => [
      key,
      OPTIONAL[key as keyof typeof OPTIONAL] ?? (key.endsWith('Ticks') ? ticks : amount),
    ]);
    numbersByCard.set(name, listOf(z.strictObject(Object.fromEntries(fields)), MOST_LEVEL, 1));
  }
  return numbersByCard.get(name)!.safeParse(numbers).success;
}

const levels = byCard<number>((_, it) => level.safeParse(it).success);

export const cardsTuning: z.ZodMiniType<CardsTuning> = z.object({
  numbers: byCard<Numbers[]>(areItsNumbers),
  dealt: levels,
  given: cardIds,
  setSize: z.nullable(between(1, MOST_CARDS)),
  mostWisps: between(0, MOST_WISPS / 2),
  wakefulTicks: z.nullable(ticks),
  deck: cardIds,
});

export const cardsState: z.ZodMiniType<CardsState> = z.object({
  hand: cardIds,
  given: cardIds,
  levels,
  duskAt: count,
  specials: bySeat(z.object({ isAsked: z.boolean(), usedAt: z.nullable(count), readyAt: count })),
  memories: byCard((name, memory) => CARDS[name].memory?.schema.safeParse(memory).success ?? false),
});

export function cardsFit(stored: Stored<CardsTuning, CardsState>): Record<string, boolean> {
  const { plan, saved, tuning, state } = stored;
  const all = [...state.given, ...state.hand] as CardName[];
  const ghosts = ghostStartsIn(plan.maze).length;
  const guests = all.reduce((sum, name) => sum + (CARDS[name].addsGhosts ?? 0), 0);
  // Between nights a hand changes, and what it has taken has not yet begun to act.
  const isBetweenNights = saved.phase === 'cleared';
  return {
    // Cards take a ghost for granted.
    maze: plan.maze.tiles.length <= MOST_TILES && ghosts > 0 && ghosts + guests <= MOST_GHOSTS,
    'ghosts.length':
      saved.ghosts.length === ghosts + guests ||
      (isBetweenNights && saved.ghosts.length >= ghosts && saved.ghosts.length < ghosts + guests),
    hand: [...all, ...tuning.deck].every((name) => Object.hasOwn(tuning.numbers, name)),
    duskAt: state.duskAt <= saved.clock,
    memories: all.every((name) => {
      const [kept, memory] = [CARDS[name].memory, state.memories[name]];
      return !kept || (memory !== undefined && (kept.fits?.(memory, stored) ?? true));
    }),
  };
}
