/** Cards as the page shows them. The caller sizes a picture with `--figure`, and a face fills its box. */
import type { CSSProperties, JSX } from 'preact';
import { useApp } from '../../../ui/app-context';
import { Figure } from '../../../ui/widgets/figure';
import { levelsOf, type Kind } from '../card';
import { CARDS, isBoon, type CardName } from '../deck';
import type { Numbers } from '../state';
import './card-face.css';
import { glossOf } from './glosses';
import { suitOf, SUITS, type Suit } from './suits';
import { amountOf, sentenceOf, termsOf, type Piece } from './words';

interface FaceProps {
  name: CardName;
  numbers: Numbers;
  level: number;
  /** The numbers of the level after `level`, to show what an improvement changes. */
  next?: Numbers;
  /** Only a hardship that is held for good pays. */
  isForGood?: boolean;
}

const dyed = (suit: Suit): CSSProperties => ({ '--suit': SUITS[suit].colour });

export function CardFace({ name, numbers, level, next, isForGood }: FaceProps): JSX.Element {
  const { t } = useApp();
  const suit = suitOf(name);
  const shown = next ?? numbers;
  const finish = next ? level + 1 : level;
  const terms = termsOf(t, name, shown, isForGood);
  const gloss = glossOf(name);
  const say = (piece: Piece): JSX.Element | string =>
    typeof piece === 'string' ? (
      piece
    ) : (
      <Amount text={piece.text} was={amountOf(t, name, piece.number, numbers[piece.number]!)} />
    );
  return (
    <span class={`card-face suit-${suit} level-${finish}`} style={dyed(suit)}>
      <span class="card-head">
        <Badge suit={suit} isOfBoon={isBoon(name)} />
        <Pips level={finish} most={levelsOf(CARDS[name]).length} isRising={Boolean(next)} />
      </span>
      <span class="card-picture">
        <Figure layers={[{ art: `cards/${name}` }]} />
      </span>
      <b class="card-name">{t(`card.${name}`)}</b>
      <span class="card-words">{sentenceOf(t, name, shown).map(say)}</span>
      {gloss && (
        <span class="card-gloss">
          <small>{t(gloss)}</small>
        </span>
      )}
      {terms.length > 0 && (
        <span class="card-terms">
          {terms.map((term) => (
            <span>{term.map(say)}</span>
          ))}
        </span>
      )}
    </span>
  );
}

/** Decoration: the caller says its name. */
export function CardFigure({ name, level = 1 }: { name: CardName; level?: number }): JSX.Element {
  const suit = suitOf(name);
  return (
    <span class={`card-figure suit-${suit} level-${level}`} style={dyed(suit)} aria-hidden="true">
      <Figure layers={[{ art: `cards/${name}` }]} />
      <Emblem suit={suit} />
      {level > 1 && <Pips level={level} most={level} />}
    </span>
  );
}

/** A kind's emblem and name. If it `isBare`, the name is only read out. */
export function KindBadge({ kind, isBare }: { kind: Kind; isBare?: boolean }): JSX.Element {
  return <Badge suit={kind} isBare={isBare} />;
}

function Badge(props: { suit: Suit; isOfBoon?: boolean; isBare?: boolean }): JSX.Element {
  const { t } = useApp();
  const { suit, isOfBoon, isBare } = props;
  const isKind = suit !== 'special' && suit !== 'rule' && suit !== 'hardship';
  return (
    <span class="kind-badge" style={dyed(suit)}>
      <Emblem suit={suit} />
      <span class={isBare ? 'unseen' : undefined}>
        {t(isOfBoon ? 'suit.boon' : isKind ? `kind.${suit}` : `suit.${suit}`)}
      </span>
    </span>
  );
}

function Emblem({ suit }: { suit: Suit }): JSX.Element {
  return (
    <svg class="suit-emblem" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SUITS[suit].emblem} />
    </svg>
  );
}

function Pips(props: { level: number; most: number; isRising?: boolean }): JSX.Element | null {
  const { t } = useApp();
  const { level, most, isRising } = props;
  if (most === 1) return null;
  return (
    <span class="card-pips" role="img" aria-label={t('face.level', { level, most })}>
      {Array.from({ length: most }, (_, pip) => (
        <i class={pip >= level ? undefined : isRising && pip === level - 1 ? 'won new' : 'won'} />
      ))}
    </span>
  );
}

const FIGURE = /\d(?:[\d\s.,]*\d)?/;

/** Where only the figure changes, the words round it are said once: "every 3 → 2 nights". */
function Amount({ text, was }: { text: string; was: string }): JSX.Element {
  const { t } = useApp();
  if (was === text) return <b class="card-amount">{text}</b>;
  const isAlike = was.replace(FIGURE, '') === text.replace(FIGURE, '');
  const lead = isAlike ? text.slice(0, text.search(FIGURE)) : '';
  return (
    <b class="card-amount changed">
      {lead}
      <s>{isAlike ? FIGURE.exec(was)![0] : was}</s>
      <i role="img" aria-label={t('face.becomes')} />
      {text.slice(lead.length)}
    </b>
  );
}
