/** The stops at which a held card is picked. The table shows what picking the one in focus would do. */
import type { ComponentChildren, JSX } from 'preact';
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

type Exchange = 'improve' | 'give-up';

/** It stays while the focus is on something else. `undefined` if there is none to pick. */
function useCardInFocus(type: Exchange): CardName | undefined {
  const { subject } = useTable();
  const all = useChoices(type).map(({ card }) => card);
  const last = useRef<CardName | undefined>(undefined);
  if (subject?.type === type) last.current = subject.card;
  return all.find((it) => it === last.current) ?? all[0];
}

interface ComingProps {
  type: Exchange;
  /** The held one. */
  card: CardName;
  children: ComponentChildren;
}

/** What the exchange brings. It is the largest thing on the table, so a click on it agrees. */
function Coming({ type, card, children }: ComingProps): JSX.Element {
  const { pick } = useTable();
  const choice = useChoices(type).find((it) => it.card === card)!;
  return (
    <figure class="coming" onClick={() => pick(choice)}>
      {children}
    </figure>
  );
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
          <Coming type="improve" card={card}>
            <figcaption>{t('endless.improved')}</figcaption>
            <span class="big-card">
              <CardFace
                name={card}
                level={level}
                numbers={numbersOf(cards, card)}
                next={numbersOf(cards, card, level + 1)}
              />
            </span>
          </Coming>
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
      <Coming type="give-up" card={card}>
        <figcaption>{t('endless.taken')}</figcaption>
        <Card card={wanted.card} level={level}>
          {level > wanted.level && (
            <span class="inheritance">{t('endless.inherited', { level })}</span>
          )}
          {gained && <SetChange kind={gained} after={after} />}
        </Card>
      </Coming>
      {wanted.curse && <Curse card={wanted.curse} />}
      <WayOut />
    </div>
  );
}
