/** How near the cards of one kind are to its boon, and what a change to the hand does to that. */
import type { JSX } from 'preact';
import type { Kind } from '../../../../mechanics/cards/card';
import {
  countOf,
  boonLevelIn,
  boonOf,
  handOf,
  mostLevelOf,
  type CardName,
} from '../../../../mechanics/cards/deck';
import { SUITS } from '../../../../mechanics/cards/presentation/suits';
import type { Cards } from '../../../../mechanics/cards/state';
import { useApp } from '../../../../ui/app-context';
import { useTable } from './table';

export function boonLevelWith(cards: Cards, hand: readonly CardName[], kind: Kind): number {
  return Math.min(boonLevelIn(hand, kind, cards.tuning), mostLevelOf(cards, boonOf(kind)));
}

interface Props {
  kind: Kind;
  /** The hand as it would be. */
  after?: readonly CardName[];
}

/** A pip for each card that counts. Those that earn a level of the boon are shields. */
export function SetPips({ kind, after }: Props): JSX.Element {
  const { cards } = useTable();
  const setSize = cards.tuning.setSize!;
  const [now, next] = [countOf(handOf(cards), kind), countOf(after ?? handOf(cards), kind)];
  const stateOf = (pip: number): string =>
    pip < now ? (pip < next ? 'held' : 'lost') : pip < next ? 'gained' : '';
  return (
    <span class="set-pips" style={{ '--suit': SUITS[kind].colour }}>
      {Array.from({ length: setSize + mostLevelOf(cards, boonOf(kind)) - 1 }, (_, pip) => (
        <svg class={stateOf(pip)} viewBox="0 0 16 16" aria-hidden="true">
          <path
            d={
              pip < setSize - 1
                ? 'M8 4a4 4 0 1 0 .01 0'
                : 'M8 1.5l5.5 2v4Q13.5 12 8 14.5Q2.5 12 2.5 7.5v-4z'
            }
          />
        </svg>
      ))}
    </span>
  );
}

/** Nothing, in a game without boons. */
export function SetChange({ kind, after }: Required<Props>): JSX.Element | null {
  const { t } = useApp();
  const { cards } = useTable();
  const { setSize } = cards.tuning;
  if (setSize === null) return null;
  const level = boonLevelWith(cards, after, kind);
  const change = changeBetween(boonLevelWith(cards, handOf(cards), kind), level);
  const words = t(`endless.set.${change}`, {
    held: countOf(after, kind),
    of: setSize,
    kind: t(`kind.${kind}`),
    boon: t(`card.${boonOf(kind)}`),
    level,
  });
  return (
    <span class="set-change" data-change={change}>
      <SetPips kind={kind} after={after} />
      {words}
    </span>
  );
}

function changeBetween(from: number, to: number) {
  if (from === to) return to === 0 ? 'nears' : 'keeps';
  if (from < to) return from === 0 ? 'earns' : 'raises';
  return to === 0 ? 'loses' : 'lowers';
}
