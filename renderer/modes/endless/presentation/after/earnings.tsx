/** What each card earned: those held at the end, and then those that were given up on the way. */
import type { JSX } from 'preact';
import { HAND } from '../../../../mechanics/cards/cards';
import {
  handOf,
  inPlay,
  isHardship,
  levelOf,
  numbersOf,
  type CardName,
} from '../../../../mechanics/cards/deck';
import { CardFigure } from '../../../../mechanics/cards/presentation/card-face';
import { wordsOf } from '../../../../mechanics/cards/presentation/words';
import { CHRONICLE, type Earning } from '../../../../mechanics/chronicle/chronicle';
import type { World } from '../../../../rules/world';
import type { Translate } from '../../../../text/translator';
import { useApp } from '../../../../ui/app-context';

interface Line extends Earning {
  card: CardName;
  isHeld: boolean;
}

const NOTHING: Earning = { nights: 0, times: 0, points: 0 };

/** A road's hardship was never the player's, so it has no line. */
export function earningsIn(game: World): Line[] {
  const cards = HAND.of(game);
  const earnings = CHRONICLE.in(game)?.state.earnings ?? {};
  return [...new Set([...inPlay(cards), ...(Object.keys(earnings) as CardName[])])]
    .filter((card) => !isHardship(card) || handOf(cards).includes(card))
    .map((card) => ({ card, isHeld: inPlay(cards).includes(card), ...(earnings[card] ?? NOTHING) }))
    .sort(
      (a, b) => Number(b.isHeld) - Number(a.isHeld) || b.points - a.points || b.times - a.times,
    );
}

/** A card that is always on has only its nights to show. */
function describeEarning(t: Translate, { points, times, nights }: Earning): string {
  if (points > 0) return t('results.points', { score: points });
  if (times > 0) return t('end.times', { count: times });
  return nights > 0 ? t('end.nights', { count: nights }) : '';
}

export function Earnings({ game, lines }: { game: World; lines: Line[] }): JSX.Element {
  const { t } = useApp();
  const cards = HAND.of(game);
  const most = Math.max(1, ...earningsIn(game).map(({ points }) => points));
  return (
    <ul class="earnings" aria-label={t('endless.hand')}>
      {lines.map((line) => {
        const { card, isHeld, points } = line;
        return (
          <li
            key={card}
            class={isHeld ? undefined : 'given-up'}
            style={{ '--share': points / most }}
            title={wordsOf(t, card, numbersOf(cards, card), true)}
          >
            <CardFigure name={card} level={levelOf(cards, card)} />
            <span>
              <b>{t(`card.${card}`)}</b>
              <small class="one-line">
                {[!isHeld && t('end.givenUp'), describeEarning(t, line)]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
