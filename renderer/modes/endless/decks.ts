/** A player's deck grows in steps. Each adds to every kind alike, so that it brings variety and no strength. */
import { KINDS } from '../../mechanics/cards/card';
import { treatsOf, type CardName } from '../../mechanics/cards/deck';

/** The first so many treats of each kind, in the order that they are written, and the nights won in all runs that earn them. */
export const DECKS = [
  { ofEachKind: 5, nights: 0 },
  { ofEachKind: 6, nights: 10 },
  { ofEachKind: 7, nights: 30 },
  { ofEachKind: Infinity, nights: 60 },
];

/** Decks count from 1. */
export function cardsInDeck(deck: number): CardName[] {
  return KINDS.flatMap((kind) => treatsOf(kind).slice(0, DECKS[deck - 1]!.ofEachKind));
}
