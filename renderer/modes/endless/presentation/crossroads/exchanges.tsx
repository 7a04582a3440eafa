/** The stops at which a held card is picked. The table shows what picking the one in focus would do. */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import {
  handOf,
  kindOf,
  levelOf,
  numbersOf,
  type CardName,
} from '../../../../mechanics/cards/deck';
import { CardFace } from '../../../../mechanics/cards/presentation/card-face';
import { CROSSROADS } from '../../../../mechanics/crossroads/crossroads';
import { levelInPlaceOf } from '../../../../mechanics/crossroads/offers';
import type { Ware } from '../../../../mechanics/crossroads/state';
import { useApp } from '../../../../ui/app-context';
import { Icon } from '../../../../ui/widgets/icon';
import { SetChange } from './sets';
import { useChoices, useTable } from './table';
import { Card, WayOut } from './wares';
import { Curse } from './stall';

/** It stays while the focus is on something else. `undefined` if there is none to pick. */
function useCardInFocus(type: 'improve' | 'give-up'): CardName | undefined {
  const { subject } = useTable();
  const all = useChoices(type).map(({ card }) => card);
  const last = useRef<CardName | undefined>(undefined);
  if (subject?.type === type) last.current = subject.card;
  return all.find((it) => it === last.current) ?? all[0];
}

export function Improvement(): JSX.Element {
  const { t } = useApp();
  const { cards } = useTable();
  const card = useCardInFocus('improve');
  const level = card ? levelOf(cards, card) : 0;
  return (
    <div class="offer exchange">
      {card && (
        <>
          <figure class="leaving">
            <figcaption>{t('endless.now')}</figcaption>
            <Card card={card} />
          </figure>
          <Icon name="right" />
          <figure class="coming">
            <figcaption>{t('endless.improved')}</figcaption>
            <span class="big-card">
              <CardFace
                name={card}
                level={level}
                numbers={numbersOf(cards, card)}
                next={numbersOf(cards, card, level + 1)}
              />
            </span>
          </figure>
        </>
      )}
      <WayOut />
    </div>
  );
}

export function GivingUp({ wanted }: { wanted: Ware }): JSX.Element {
  const { t } = useApp();
  const { game, cards } = useTable();
  const card = useCardInFocus('give-up')!;
  const level = levelInPlaceOf(CROSSROADS.of(game), wanted, card);
  const after = [...handOf(cards).filter((it) => it !== card), wanted.card];
  const [lost, gained] = [kindOf(card)!, kindOf(wanted.card)];
  return (
    <div class="offer exchange">
      <figure class="leaving">
        <figcaption>{t('endless.givenUp')}</figcaption>
        <Card card={card}>{lost !== gained && <SetChange kind={lost} after={after} />}</Card>
      </figure>
      <Icon name="right" />
      <figure class="coming">
        <figcaption>{t('endless.taken')}</figcaption>
        <Card card={wanted.card} level={level}>
          {level > wanted.level && (
            <span class="inheritance">{t('endless.inherited', { level })}</span>
          )}
          {gained && <SetChange kind={gained} after={after} />}
        </Card>
      </figure>
      {wanted.curse && <Curse card={wanted.curse} />}
      <WayOut />
    </div>
  );
}
