/** What the cards held add up to, and which are offered next. */
import { withTuning } from '../../rules/mechanic';
import type { Setting } from '../../rules/moments';
import { percentOf } from '../../rules/units';
import { BAT } from '../bat/bat';
import { GATE } from '../gate/gate';
import { KING } from '../king/king';
import { NEAR_MISSES } from '../near-misses/near-misses';
import { WISPS } from '../wisps/wisps';
import { isLastTickOfNight } from '../../rules/nights';
import { CARDS, handOf, holding, isSpecial, isTrick, type CardName } from './deck';
import type { Cards } from './state';

/** A command's action, by the place of the card in the offer. */
export const PICKS = ['pick-1', 'pick-2', 'pick-3'] as const;

/** Two treats and a trick, while both last. The first offer of a run always has a Special. */
export function offerTo(self: Cards): CardName[] {
  const hand = handOf(self);
  const hasSpecial = hand.some(isSpecial);
  const left = (self.tuning.deck as CardName[]).filter(
    (it) => !hand.includes(it) && (hasSpecial || !CARDS[it].needsSpecial),
  );
  const treats = left.filter((it) => !isTrick(it));
  const first = hand.length === 0 ? treats.filter(isSpecial).slice(0, 1) : [];
  const best = [...new Set([...first, ...treats])].slice(0, PICKS.length - 1);
  return [...new Set([...best, ...left.filter(isTrick), ...treats])].slice(0, PICKS.length);
}

/** Whether the next tick is the one that takes a card and begins a new night. */
export function awaitsChoice(self: Cards): boolean {
  return isLastTickOfNight(self.world) && offerTo(self).length > 0;
}

/** What tricks make of points, as a percentage. */
export function stakesOf(self: Cards): number {
  return handOf(self).reduce((sum, name) => sum + (holding(self, name).numbers.pays ?? 0), 100);
}

/** The stakes go into the tuning, so that every figure that floats up is what was really paid. */
export function tuneByHand(self: Cards, planned: Setting): Setting {
  let setting = handOf(self).reduce(
    (sum, name) => CARDS[name].tune?.(holding(self, name), sum) ?? sum,
    planned,
  );
  const raised = (points: number): number => percentOf(points, stakesOf(self));
  setting = withTuning(setting, { bitePoints: setting.tuning.bitePoints.map(raised) });
  setting = WISPS.tuned(setting, (it) => ({ savePoints: raised(it.savePoints) }));
  setting = GATE.tuned(setting, (it) => ({ allSweetsPoints: raised(it.allSweetsPoints) }));
  for (const paying of [BAT, KING, NEAR_MISSES])
    setting = paying.tuned(setting, ({ points }) => ({ points: raised(points) }));
  return setting;
}
