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
import { CardFace } from '../../../../mechanics/cards/presentation/card-face';
import { wordsOf } from '../../../../mechanics/cards/presentation/words';
import type { Cards } from '../../../../mechanics/cards/state';
import type { Translate } from '../../../../text/translator';
import { useApp } from '../../../../ui/app-context';
import { KEEPER_OF } from '../../acts';
import { errandName } from '../road-figure';
import type { Danger } from './roads';
import { boonLevelWith } from './sets';
import { useTable, type Subject } from './table';

type Line = [heading: string, words: string];

export function Reading({ isShopping }: { isShopping: boolean }): JSX.Element {
  const { t } = useApp();
  const { cards, subject } = useTable();
  return (
    <div class="reading" role="status">
      {isShopping && subject && <Wording subject={subject} />}
      {subject &&
        linesOn(t, cards, subject, isShopping).map(([heading, words]) => (
          <p>
            <b>{heading}</b> {words}
          </p>
        ))}
    </div>
  );
}

/** Of a ware, for when the stall has no room for its words, or of what an improvement would change. */
function Wording({ subject }: { subject: Subject }): JSX.Element | null {
  const { cards } = useTable();
  if (subject.type !== 'card' && subject.type !== 'improve') return null;
  const { card } = subject;
  const level = subject.type === 'card' ? subject.level : levelOf(cards, card);
  const next = subject.type === 'improve' ? numbersOf(cards, card, level + 1) : undefined;
  return (
    <p class={`wording ${subject.type === 'card' ? 'of-ware' : ''}`}>
      <CardFace name={card} level={level} numbers={numbersOf(cards, card, level)} next={next} />
    </p>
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
    const heading = t('endless.boon', { boon, held: setSize + level - 1, kind: t(`kind.${kind}`) });
    return [[heading, `${words} ${t('endless.shield')}`]];
  };

  switch (subject.type) {
    case 'held':
      return [lineOf(subject.card)];
    case 'card':
      return boonLines(kindOf(subject.card), [...hand, subject.card]);
    case 'set':
      return boonLines(subject.kind, hand);
    case 'give-up':
      return boonLines(kindOf(subject.card), hand);
    case 'improve':
      return isShopping ? [] : [['', t('endless.about.improve')]];
    case 'road': {
      const { road } = subject;
      const { errand, place, stalker } = road;
      const goal = t(`map.goal.${errand === 'keeper' ? KEEPER_OF[place] : errand}`);
      const ghost: Line[] = stalker
        ? [[t(`ghost.${stalker}`), `${t(`ghost.${stalker}.habit`)}.`]]
        : [];
      const pace = errand === 'keeper' ? '' : t(`endless.pace.${road.danger as Danger}`);
      return [[errandName(t, road), `${goal} ${pace}`], ...ghost];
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
