/** Along the bottom: all that is held. Any of it can be read, and at some stops picked. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { countOf, handOf, levelOf, type CardName } from '../../../../mechanics/cards/deck';
import { CardFigure, KindBadge } from '../../../../mechanics/cards/presentation/card-face';
import { useApp } from '../../../../ui/app-context';
import { Icon } from '../../../../ui/widgets/icon';
import { holdingsOf } from '../holdings';
import { boonLevelWith, SetPips } from './sets';
import { Price, Spot, useChoices, useTable } from './table';

export function Hand({ isShopping }: { isShopping: boolean }): JSX.Element {
  const { t } = useApp();
  const { cards } = useTable();
  const { own, treats, emptySlots, curses, kinds, isCrowded } = holdingsOf(cards);
  const hand = handOf(cards);
  const slot = (card: CardName) => (
    <div key={card} class="slot">
      {isShopping ? <CardToPolish card={card} /> : <HeldCard card={card} />}
    </div>
  );
  return (
    <div
      class={`holdings ${isCrowded ? 'crowded' : ''}`}
      role="group"
      aria-label={t('endless.hand')}
    >
      <div class="own">{own.map(slot)}</div>
      <div class="slots">
        {treats.map(slot)}
        {Array.from({ length: emptySlots }, () => (
          <span class="empty-slot" />
        ))}
      </div>
      <div class="curses">{curses.map(slot)}</div>
      <div class="sets">
        {kinds.map((kind) => (
          <Spot
            key={kind}
            class={`set ${boonLevelWith(cards, hand, kind) > 0 ? 'earned' : ''}`}
            subject={{ type: 'set', kind }}
            label={t('endless.set', { kind: t(`kind.${kind}`), held: countOf(hand, kind) })}
          >
            <KindBadge kind={kind} /> <SetPips kind={kind} />
          </Spot>
        ))}
      </div>
    </div>
  );
}

function HeldCard({ card }: { card: CardName }): JSX.Element {
  const { t } = useApp();
  const { cards } = useTable();
  const picks = [...useChoices('improve'), ...useChoices('give-up')];
  const pick = picks.find((it) => it.card === card);
  const name = t(`card.${card}`);
  return (
    <Spot
      class={`held ${pick?.type ?? ''}`}
      subject={pick ?? { type: 'held', card }}
      label={pick ? t(`endless.pick.${pick.type}`, { card: name }) : name}
      isFirst={pick && pick === picks[0]}
    >
      {pick && <Icon name={pick.type === 'improve' ? 'up' : 'cross'} />}
      <CardFigure name={card} level={levelOf(cards, card)} />
    </Spot>
  );
}

/**
 * At the pedlar's, a card and the price of its improvement are one button. Once bought, it offers the
 * next level only after the focus or the pointer has been away, so that no second press spends more.
 */
function CardToPolish({ card }: { card: CardName }): JSX.Element {
  const { t } = useApp();
  const { cards } = useTable();
  const choice = useChoices('improve').find((it) => it.card === card);
  const [state, setState] = useState<'untouched' | 'bought' | 'left'>('untouched');
  const offered = state === 'bought' ? undefined : choice;
  const hasTag = choice !== undefined || state !== 'untouched';
  const name = t(`card.${card}`);
  return (
    <Spot
      class={`held ${hasTag ? 'tagged' : ''}`}
      subject={offered ?? { type: 'held', card }}
      label={
        offered
          ? `${t('endless.pick.improve', { card: name })}, ${t('endless.wisps', { count: offered.price })}`
          : hasTag
            ? t('endless.took.improved', { card: name })
            : name
      }
      onPicked={() => setState('bought')}
      onLeave={() => state === 'bought' && setState('left')}
    >
      {hasTag && (
        <span class="polish">
          <Icon name={offered ? 'up' : 'tick'} />
          {offered && <Price wisps={offered.price} />}
        </span>
      )}
      <CardFigure name={card} level={levelOf(cards, card)} />
    </Spot>
  );
}
