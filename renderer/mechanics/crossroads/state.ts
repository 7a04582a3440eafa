/** What the plans and states of the time between nights hold, and what it reports. */
import * as z from 'zod/mini';
import { ERRANDS, PLACES } from '../../maze/generator/town/order';
import { between, count, listOf, night } from '../../rules/schema';
import type { Active } from '../../rules/world';
import { KINDS } from '../cards/card';
import type { CardName } from '../cards/deck';
import { cardId, cardIds, level } from '../cards/schema';

export const STALKERS = ['snip', 'snuffer', 'miser'] as const;
const MOST_ROADS = 3;
const MOST_WARES = 8;
/** As many as a replay can have nights. */
const LONGEST_PATH = 10_000;

const price = between(0, 100_000);

/** Besides the pick of a card, which every night ends with. */
const reward = z.object({
  /** The cards to pick from are of this kind, as far as the deck has them. */
  kind: z.optional(z.enum(KINDS)),
  /** They come improved once more than usual. */
  isPolished: z.optional(z.boolean()),
  improvements: z.optional(between(1, 3)),
  lives: z.optional(between(1, 3)),
  wisps: z.optional(price),
  hasPedlar: z.optional(z.boolean()),
});

const road = z.object({
  /** The one that it leads to. */
  night,
  place: z.enum(PLACES),
  errand: z.enum(ERRANDS),
  /** From 1 to 3: how fast the ghosts are, for that night of the run. */
  danger: between(1, 3),
  /** A ghost that cares about the line, and a hardship, for that night alone. */
  stalker: z.optional(z.enum(STALKERS)),
  hardship: z.optional(cardId),
  reward,
});

export const crossroadsTuning = z.object({
  /** The one that led here, and those that lead on. With none of those, this night wins the run. */
  road,
  roads: listOf(road, MOST_ROADS),
  slots: between(1, 16),
  /** Each is shuffled, and drawn on from the top: for the pick, for the pedlar, and for his cursed ware. */
  prizes: cardIds,
  stock: cardIds,
  curses: cardIds,
  /** That cards come at. */
  level,
  /** In wisps. `pass` is paid for taking no card, and `lifeRise` is added for each life bought so far. */
  prices: z.object({ card: price, improvement: price, life: price, lifeRise: price, pass: price }),
});

/** A card that is to be had. A cursed one is paid for by holding a hardship for good. */
const ware = z.object({ card: cardId, level, price, curse: z.optional(cardId) });

export const STOPS = ['prize', 'improvement', 'pedlar', 'roads'] as const;

export const crossroadsState = z.object({
  /** The roads taken, the latest last. */
  path: listOf(road, LONGEST_PATH, 1),
  /** Those still to be made before the next night. The first is under way. */
  stops: listOf(z.enum(STOPS), 8),
  /** The cards at that stop. They are dealt as it begins, and not again. */
  wares: listOf(ware, MOST_WARES),
  /** The one that has been chosen for a full hand, until another is given up for it. */
  wanted: z.nullable(ware),
  livesBought: count,
  hasBoughtLife: z.boolean(),
});

export type Reward = z.infer<typeof reward>;
export type Road = z.infer<typeof road>;
export type Ware = z.infer<typeof ware>;
export type Stop = (typeof STOPS)[number];
export type CrossroadsTuning = z.infer<typeof crossroadsTuning>;
export type Crossroads = Active<CrossroadsTuning, z.infer<typeof crossroadsState>>;

/** One thing that can be picked. */
export type Choice =
  | ({ type: 'card' } & Ware)
  | { type: 'improve'; card: CardName; price: number }
  | { type: 'life'; price: number }
  /** Goes on to the next stop, for so many wisps. */
  | { type: 'pass'; wisps: number }
  /** For the card that is wanted; or, going `back`, nothing. */
  | { type: 'give-up'; card: CardName }
  | { type: 'back' }
  | { type: 'road'; road: Road };

declare module '../../rules/events' {
  interface EventsByRules {
    crossroads: { type: 'choice-made'; choice: Choice };
  }
}
