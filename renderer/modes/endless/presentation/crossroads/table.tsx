/** What all the parts of the screen between nights share, and the one kind of button that it has. */
import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Kind } from '../../../../mechanics/cards/card';
import type { CardName } from '../../../../mechanics/cards/deck';
import type { Cards } from '../../../../mechanics/cards/state';
import { nameOf } from '../../../../mechanics/crossroads/offers';
import type { Choice } from '../../../../mechanics/crossroads/state';
import type { World } from '../../../../rules/world';
import { useApp } from '../../../../ui/app-context';
import { Figure } from '../../../../ui/widgets/figure';
import { Icon } from '../../../../ui/widgets/icon';
import { PURSE_ART } from '../showings';

/** Whatever can have the focus, and so be read in full. */
export type Subject =
  Choice | { type: 'held'; card: CardName } | { type: 'set'; kind: Kind } | { type: 'sold' };

/**
 * The game changes in place, and a component that reads a signal, as all that call `t` do, is not drawn
 * again for the same props. So the parts take the game from here, which is new after every pick.
 */
export interface Table {
  game: World;
  cards: Cards;
  /** All that is on show, and those of them that can be afforded. */
  choices: Choice[];
  offer: Choice[];
  /** For a moment after anything changes, when a press was meant for what was there before. */
  isDealing: boolean;
  subject: Subject | null;
  read(subject: Subject): void;
  pick(choice: Choice): void;
}

export const TableContext = createContext<Table | null>(null);
export const useTable = (): Table => useContext(TableContext)!;

export function useChoices<T extends Choice['type']>(type: T): Extract<Choice, { type: T }>[] {
  return useTable().choices.filter((it): it is Extract<Choice, { type: T }> => it.type === type);
}

export const isChoice = (subject: Subject): subject is Choice =>
  !['held', 'set', 'sold'].includes(subject.type);

/** -1 if it cannot be picked. */
export function placeIn(offer: readonly Choice[], subject: Subject): number {
  return isChoice(subject) ? offer.map(nameOf).indexOf(nameOf(subject)) : -1;
}

interface SpotProps {
  subject: Subject;
  class: string;
  label?: string;
  /** Has the focus as its stop begins. */
  isFirst?: boolean;
  onPicked?(): void;
  onLeave?(): void;
  children: ComponentChildren;
}

export function Spot(props: SpotProps): JSX.Element {
  const { subject, label, isFirst, onPicked, onLeave, children } = props;
  const { sound } = useApp();
  const { offer, isDealing, read, pick } = useTable();
  const element = useRef<HTMLButtonElement>(null);
  const isOffered = placeIn(offer, subject) >= 0;

  // A purchase changes what is under the focus.
  useLayoutEffect(() => {
    if (element.current === document.activeElement) read(subject);
  }, [JSON.stringify(subject)]);

  function press(): void {
    if (isDealing) return;
    if (!isOffered || !isChoice(subject)) return sound.play('menu-refuse');
    onPicked?.();
    pick(subject);
  }

  return (
    <button
      ref={element}
      type="button"
      class={`spot ${props.class} ${isChoice(subject) && !isOffered ? 'too-dear' : ''}`}
      data-choice={isChoice(subject) ? nameOf(subject) : undefined}
      data-autofocus={isFirst || undefined}
      aria-disabled={isDealing || !isOffered || undefined}
      aria-label={label}
      onFocus={() => read(subject)}
      onBlur={onLeave}
      onPointerLeave={onLeave}
      onClick={press}
    >
      {children}
    </button>
  );
}

/** The padlock shows only on what is too dear. */
export function Price({ wisps }: { wisps: number }): JSX.Element {
  const { t } = useApp();
  return (
    <span class="price-tag" role="img" aria-label={t('endless.wisps', { count: wisps })}>
      <Figure layers={PURSE_ART} />
      <Icon name="lock" />
      {t('number', { value: wisps })}
    </span>
  );
}
