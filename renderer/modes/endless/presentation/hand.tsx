import type { JSX } from 'preact';
import { handOf, isSpecial, isTrick, type CardName } from '../../../mechanics/cards/deck';
import { stakesOf } from '../../../mechanics/cards/hand';
import type { Cards } from '../../../mechanics/cards/state';
import { useApp } from '../../../ui/app-context';
import { Figure } from '../../../ui/widgets/figure';

export function suitOf(name: CardName): 'trick' | 'special' | 'treat' {
  return isTrick(name) ? 'trick' : isSpecial(name) ? 'special' : 'treat';
}

export function CardFigure({ name }: { name: CardName }): JSX.Element {
  return (
    <span class={`card-figure ${suitOf(name)}`}>
      <Figure layers={[{ art: `cards/${name}` }]} />
    </span>
  );
}

/** The cards held, and what their tricks make of points. */
export function Hand({ cards }: { cards: Cards }): JSX.Element | null {
  const { t } = useApp();
  const value = stakesOf(cards) / 100;
  if (handOf(cards).length === 0) return null;
  return (
    <ul class="hand" aria-label={t('endless.hand')}>
      {value > 1 && (
        <li class="stakes">
          <span class="unseen">{t('endless.stakes')}</span>×{t('number', { value })}
        </li>
      )}
      {handOf(cards).map((name) => (
        <li key={name} title={`${t(`card.${name}`)}\n${t(`card.${name}.does`)}`}>
          <CardFigure name={name} />
          <span class="unseen">{t(`card.${name}`)}</span>
        </li>
      ))}
    </ul>
  );
}
