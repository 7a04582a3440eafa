/** Says in full what has the focus, or what there was no room for on it. */
import type { JSX } from 'preact';
import type { Kind } from '../../../../mechanics/cards/card';
import {
  boonOf,
  handOf,
  kindOf,
  levelOf,
  numbersOf,
  type CardName,
} from '../../../../mechanics/cards/deck';
import { wordsOf } from '../../../../mechanics/cards/presentation/words';
import type { Cards } from '../../../../mechanics/cards/state';
import type { Translate } from '../../../../text/translator';
import { useApp } from '../../../../ui/app-context';
import { KEEPER_OF } from '../../acts';
import { errandName } from '../road-figure';
import { boonLevelWith } from './sets';
import { useTable, type Subject } from './table';

type Line = [heading: string, words: string];

export function Reading({ isShopping }: { isShopping: boolean }): JSX.Element {
  const { t } = useApp();
  const { cards, subject } = useTable();
  return (
    <div class="reading" role="status">
      {subject &&
        linesOn(t, cards, subject, isShopping).map(([heading, words]) => (
          <p>
            <b>{heading}</b> {words}
          </p>
        ))}
    </div>
  );
}

function linesOn(t: Translate, cards: Cards, subject: Subject, isShopping: boolean): Line[] {
  const hand = handOf(cards);
  const lineOf = (card: CardName, level = levelOf(cards, card)): Line => [
    t(`card.${card}`),
    wordsOf(t, card, numbersOf(cards, card, level), hand.includes(card)),
  ];
  const boonLines = (kind: Kind | undefined, held: readonly CardName[]): Line[] => {
    const { setSize } = cards.tuning;
    if (!kind || setSize === null) return [];
    const level = Math.max(1, boonLevelWith(cards, held, kind));
    const [boon, words] = lineOf(boonOf(kind), level);
    return [
      [t('endless.boon', { boon, held: setSize + level - 1, kind: t(`kind.${kind}`) }), words],
    ];
  };

  switch (subject.type) {
    case 'held':
      return [lineOf(subject.card)];
    case 'card': {
      const { card, level } = subject;
      const boon = boonLines(kindOf(card), [...hand, card]);
      return isShopping ? [lineOf(card, level), ...boon] : boon;
    }
    case 'set':
      return [...boonLines(subject.kind, hand), ['', t('endless.boons')]];
    case 'give-up':
      return boonLines(kindOf(subject.card), hand);
    case 'improve': {
      if (!isShopping) return [['', t('endless.about.improve')]];
      const [, improved] = lineOf(subject.card, levelOf(cards, subject.card) + 1);
      return [lineOf(subject.card), [t('endless.improved'), improved]];
    }
    case 'road': {
      const { road } = subject;
      const { errand, place, stalker } = road;
      const goal = t(`map.goal.${errand === 'keeper' ? KEEPER_OF[place] : errand}`);
      const ghost: Line[] = stalker
        ? [[t(`ghost.${stalker}`), `${t(`ghost.${stalker}.habit`)}.`]]
        : [];
      return [[errandName(t, road), goal], ...ghost];
    }
    case 'pass':
      return [['', t(subject.wisps > 0 ? 'endless.about.pass' : 'endless.about.leave')]];
    case 'life':
    case 'back':
      return [['', t(`endless.about.${subject.type}`)]];
    case 'sold':
      return [];
  }
}
