/** What the cards held add up to, and which are offered next. */
import type { NightsTuning } from '../../../rules/nights/tuning';
import { FREEZE_TICKS } from '../../../rules/tuning';
import { percentOf } from '../../../rules/units';
import { CARDS, isSpecial, isTrick, type CardName } from './cards/deck';
import type { Endless } from './state';

/** A command's action, by the place of the card in the offer. */
export const PICKS = ['pick-1', 'pick-2', 'pick-3'] as const;

type Holder = Pick<Endless, 'hand' | 'plan'>;

/** Two treats and a trick, while both last. The first offer of a run always has a Special. */
export function offerTo({ hand, plan }: Holder): CardName[] {
  const hasSpecial = hand.some(isSpecial);
  const left = plan.deck.filter(
    (it) => !hand.includes(it) && (hasSpecial || !CARDS[it].needsSpecial),
  );
  const treats = left.filter((it) => !isTrick(it));
  const first = hand.length === 0 ? treats.filter(isSpecial).slice(0, 1) : [];
  const best = [...new Set([...first, ...treats])].slice(0, PICKS.length - 1);
  return [...new Set([...best, ...left.filter(isTrick), ...treats])].slice(0, PICKS.length);
}

/** Whether the next tick is the one that takes a card and begins a new night. */
export function awaitsChoice(game: Endless): boolean {
  return (
    game.phase === 'cleared' &&
    game.tick - game.phaseStartedAt >= FREEZE_TICKS.cleared - 1 &&
    game.night !== game.course.lastNight &&
    offerTo(game).length > 0
  );
}

/** What tricks make of points, as a percentage. */
export function stakesOf({ hand, plan }: Holder): number {
  return hand.reduce((sum, name) => sum + (plan.cards[name].pays ?? 0), 100);
}

/** The stakes go into the tuning, so that every figure that floats up is what was really paid. */
export function tuningWith(holder: Holder): NightsTuning {
  const { hand, plan } = holder;
  const tuning = hand.reduce(
    (sum, name) => ({ ...sum, ...CARDS[name].tune?.(sum, plan.cards[name]) }),
    plan.tuning,
  );
  const { bitePoints, batPoints, wisps, king, nearMiss } = tuning;
  const raised = (points: number): number => percentOf(points, stakesOf(holder));
  return {
    ...tuning,
    bitePoints: bitePoints.map(raised),
    batPoints: raised(batPoints),
    wisps: wisps && {
      ...wisps,
      savePoints: raised(wisps.savePoints),
      allSweetsPoints: raised(wisps.allSweetsPoints),
    },
    king: king && { ...king, points: raised(king.points) },
    nearMiss: nearMiss && { ...nearMiss, points: raised(nearMiss.points) },
  };
}
