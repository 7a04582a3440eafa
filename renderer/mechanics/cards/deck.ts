/** Every card. Its art is `assets/art/cards/NAME.svg`, and its words `card.NAME` and `card.NAME.does`. */
import { BOONS } from './boons';
import { KINDS, type Card, type Held, type Kind } from './card';
import { HARDSHIPS } from './hardships';
import { SPECIALS } from './specials';
import type { Cards, CardsTuning, Numbers } from './state';
import { TRAITS } from './traits';
import { BITE } from './treats/bite';
import { CHAIN } from './treats/chain';
import { GROUND } from './treats/ground';
import { HALO } from './treats/halo';
import { PLUNDER } from './treats/plunder';
import { SPEED } from './treats/speed';

const TREATS = {
  halo: HALO,
  chain: CHAIN,
  ground: GROUND,
  bite: BITE,
  plunder: PLUNDER,
  speed: SPEED,
};

const DECK = {
  ...HALO,
  ...CHAIN,
  ...GROUND,
  ...BITE,
  ...PLUNDER,
  ...SPEED,
  ...BOONS,
  ...SPECIALS,
  ...TRAITS,
  ...HARDSHIPS,
};

export type CardName = keyof typeof DECK;

export const CARDS: Record<CardName, Card> = DECK;
export const CARD_NAMES = Object.keys(DECK) as CardName[];

export const treatsOf = (kind: Kind): CardName[] => Object.keys(TREATS[kind]) as CardName[];
/** Those that take a slot, and that a run offers. */
export const TREAT_NAMES = KINDS.flatMap(treatsOf);

/** `undefined` for any card but a treat. */
export const kindOf = (name: CardName): Kind | undefined => KINDS.find((it) => name in TREATS[it]);
export const boonOf = (kind: Kind): CardName => `${kind}-boon`;
export const isBoon = (name: CardName): boolean => name in BOONS;
export const isHardship = (name: CardName): boolean => 'pays' in CARDS[name].numbers;
export const isSpecial = (name: CardName): boolean => 'restTicks' in CARDS[name].numbers;

export function handOf({ state }: Cards): CardName[] {
  return state.hand as CardName[];
}

/** What is given, and then what is held. */
export function inPlay({ state }: Cards): CardName[] {
  return state.given.concat(state.hand) as CardName[];
}

export function levelOf({ state }: Cards, name: CardName): number {
  return state.levels[name] ?? 1;
}

export function mostLevelOf({ tuning }: Cards, name: CardName): number {
  return tuning.numbers[name]!.length;
}

export function numbersOf(cards: Cards, name: CardName, level = levelOf(cards, name)): Numbers {
  return cards.tuning.numbers[name]![Math.min(level, mostLevelOf(cards, name)) - 1]!;
}

export function countOf(hand: readonly CardName[], kind: Kind | undefined): number {
  return hand.filter((it) => kindOf(it) === kind).length;
}

/** The level of that kind's boon that a hand earns. 0 if it has too few. */
export function boonLevelIn(
  hand: readonly CardName[],
  kind: Kind,
  { setSize }: Pick<CardsTuning, 'setSize'>,
): number {
  return setSize === null ? 0 : Math.max(0, countOf(hand, kind) - setSize + 1);
}

type HeldAs<Name extends CardName> =
  (typeof DECK)[Name] extends Card<infer N, infer M> ? Held<N, M> : never;

/** Whether it is in play or only on offer. Then it has no memory. */
export function holding(cards: Cards, name: CardName): Held {
  const { world, state } = cards;
  return { world, cards, numbers: numbersOf(cards, name), memory: state.memories[name] };
}

/** `undefined` unless it is in play. */
export function heldIn<Name extends CardName>(cards: Cards, name: Name): HeldAs<Name> | undefined {
  return inPlay(cards).includes(name) ? (holding(cards, name) as HeldAs<Name>) : undefined;
}
