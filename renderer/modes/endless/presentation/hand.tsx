import type { JSX } from 'preact';
import { useApp } from '../../../ui/app-context';
import { Figure } from '../../../ui/widgets/figure';
import { isSpecial, isTrick, type CardName } from '../rules/cards/deck';
import { stakesOf } from '../rules/hand';
import type { Endless } from '../rules/state';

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
export function Hand({ game }: { game: Endless }): JSX.Element | null {
  const { t } = useApp();
  const value = stakesOf(game) / 100;
  if (game.hand.length === 0) return null;
  return (
    <ul class="hand" aria-label={t('endless.hand')}>
      {value > 1 && (
        <li class="stakes">
          <span class="unseen">{t('endless.stakes')}</span>×{t('number', { value })}
        </li>
      )}
      {game.hand.map((name) => (
        <li key={name} title={`${t(`card.${name}`)}\n${t(`card.${name}.does`)}`}>
          <CardFigure name={name} />
          <span class="unseen">{t(`card.${name}`)}</span>
        </li>
      ))}
    </ul>
  );
}
