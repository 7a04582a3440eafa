/** What each card earned: those held at the end, and then those that were given up on the way. */
import type { JSX } from 'preact';
import { HAND } from '../../../../mechanics/cards/cards';
import {
  handOf,
  inPlay,
  isBoon,
  isHardship,
  isSpecial,
  levelOf,
  numbersOf,
  type CardName,
} from '../../../../mechanics/cards/deck';
import { CardFigure } from '../../../../mechanics/cards/presentation/card-face';
import { wordsOf } from '../../../../mechanics/cards/presentation/words';
import { CHRONICLE, type Earning } from '../../../../mechanics/chronicle/chronicle';
import type { World } from '../../../../rules/world';
import type { TextKey } from '../../../../text/text-key';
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

/** What each time that a card acts comes to. */
const COUNTED: Partial<Record<CardName, TextKey>> = {
  afterglow: 'did.safety',
  bell: 'did.tolls',
  bodyguard: 'did.hits',
  dividend: 'did.chainsBanked',
  encore: 'did.wisps',
  helmet: 'did.shields',
  homesick: 'did.rescues',
  overture: 'did.headStarts',
  pickpocket: 'did.robberies',
  pinata: 'did.bursts',
  regrowth: 'did.pumpkins',
  rush: 'did.rushes',
  shackle: 'did.chainsKept',
  wellspring: 'did.wisps',
  wildfire: 'did.blocks',
};

/** A card that is always on, or whose acts have no one unit, has only its nights to show. */
function describeEarning(t: Translate, { card, points, times, nights }: Line): string {
  const counted = isSpecial(card) ? 'did.uses' : isBoon(card) ? 'did.shields' : COUNTED[card];
  if (points > 0) return t('results.points', { score: points });
  if (counted && times > 0) return t(counted, { count: times });
  return nights > 0 ? t('end.nights', { count: nights }) : '';
}

const MOST_A_PAGE = 8;

/** The pages share them evenly, so that the last is never left with one. */
export function cardsAPage(game: World): number {
  const { length } = earningsIn(game);
  return length <= MOST_A_PAGE ? MOST_A_PAGE : Math.ceil(length / Math.ceil(length / MOST_A_PAGE));
}

export function Earnings({ game, lines }: { game: World; lines: Line[] }): JSX.Element {
  const { t } = useApp();
  const cards = HAND.of(game);
  const most = Math.max(1, ...earningsIn(game).map(({ points }) => points));
  return (
    <ul
      class="earnings"
      style={{ '--columns': Math.ceil(cardsAPage(game) / 2) }}
      aria-label={t('endless.hand')}
    >
      {lines.map((line) => {
        const { card, isHeld, points } = line;
        const name = t(`card.${card}`);
        return (
          <li
            key={card}
            class={isHeld ? undefined : 'given-up'}
            style={{ '--share': points / most }}
            title={wordsOf(t, card, numbersOf(cards, card), true)}
          >
            <CardFigure name={card} level={levelOf(cards, card)} />
            <span>
              <b>{isHeld ? name : t('end.givenUp', { card: name })}</b>
              <small>{describeEarning(t, line)}</small>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
