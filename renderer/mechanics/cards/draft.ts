/** The plainest way to grow a hand: a night whose plan has a `deck` ends with one pick from its top. */
import { pickedIn, type Commands } from '../../rules/command';
import { isLastTickOfNight } from '../../rules/nights';
import { CARDS, handOf, isHardship, isSpecial, type CardName } from './deck';
import { take } from './holdings';
import type { Cards } from './state';

const OFFERED = 3;

/** Two treats and a hardship, while both last, and to an empty hand a Special. Empty unless the next tick picks. */
export function draftOf(self: Cards): CardName[] {
  if (!isLastTickOfNight(self.world)) return [];
  const hand = handOf(self);
  const hasSpecial = hand.some(isSpecial);
  const left = (self.tuning.deck as CardName[]).filter(
    (it) => !hand.includes(it) && (hasSpecial || !CARDS[it].needsSpecial),
  );
  const treats = left.filter((it) => !isHardship(it));
  const first = hand.length === 0 ? treats.filter(isSpecial).slice(0, 1) : [];
  const best = [...new Set([...first, ...treats])].slice(0, OFFERED - 1);
  return [...new Set([...best, ...left.filter(isHardship), ...treats])].slice(0, OFFERED);
}

export function takeFromDraft(self: Cards, commands: Commands): void {
  const taken = pickedIn(commands, draftOf(self));
  if (taken) take(self, taken);
}
