/** The things that more than one stop offers, and the prize, which is made of nothing else. */
import type { ComponentChildren, JSX } from 'preact';
import { SAVED_WISP } from '../../../../art/tiles';
import {
  handOf,
  kindOf,
  levelOf,
  numbersOf,
  type CardName,
} from '../../../../mechanics/cards/deck';
import { CardFace } from '../../../../mechanics/cards/presentation/card-face';
import { CROSSROADS } from '../../../../mechanics/crossroads/crossroads';
import { levelInPlaceOf, treatsIn } from '../../../../mechanics/crossroads/offers';
import type { Ware } from '../../../../mechanics/crossroads/state';
import type { World } from '../../../../rules/world';
import { useApp } from '../../../../ui/app-context';
import { Figure } from '../../../../ui/widgets/figure';
import { SetChange } from './sets';
import { Spot, useChoices, useTable } from './table';

const SIGNPOST = [{ art: 'crossroads/signpost' }];

interface CardProps {
  card: CardName;
  /** As it is held, unless given. */
  level?: number;
  children?: ComponentChildren;
}

export function Card({ card, level, children }: CardProps): JSX.Element {
  const { cards } = useTable();
  const at = level ?? levelOf(cards, card);
  return (
    <span class="big-card">
      <CardFace name={card} level={at} numbers={numbersOf(cards, card, at)} isForGood />
      {children}
    </span>
  );
}

/** Whether it would have to replace a card, and could be the better for that. */
function mayInherit(game: World, ware: Ware): boolean {
  const crossroads = CROSSROADS.in(game);
  if (!crossroads) return false;
  const treats = treatsIn(crossroads);
  return (
    treats.length >= crossroads.tuning.slots &&
    treats.some((it) => levelInPlaceOf(crossroads, ware, it) > ware.level)
  );
}

/** With what it would do for the hand. */
export function OfferedCard({ ware }: { ware: Ware }): JSX.Element {
  const { t } = useApp();
  const { game, cards } = useTable();
  const { card, level } = ware;
  const kind = kindOf(card);
  return (
    <Card card={card} level={level}>
      {mayInherit(game, ware) && <span class="inheritance">{t('endless.inherits')}</span>}
      {kind && <SetChange kind={kind} after={[...handOf(cards), card]} />}
    </Card>
  );
}

/** The way on without taking anything, or back. */
export function WayOut(): JSX.Element | null {
  const { t } = useApp();
  const [[pass], [back]] = [useChoices('pass'), useChoices('back')];
  const subject = pass ?? back;
  if (!subject) return null;
  return (
    <Spot class={`token ${subject.type}`} subject={subject}>
      <Figure layers={pass?.wisps ? SAVED_WISP : SIGNPOST} />
      {pass?.wisps
        ? t('endless.instead', { count: pass.wisps })
        : t(pass ? 'endless.leave' : 'menu.back')}
    </Spot>
  );
}

/** `wanted` is the card that the player has just gone back from. */
export function Prize({ wanted }: { wanted?: CardName }): JSX.Element {
  return (
    <div class="offer">
      {useChoices('card').map((it, place) => (
        <Spot
          key={it.card}
          class="ware"
          subject={it}
          isFirst={wanted ? it.card === wanted : !place}
        >
          <OfferedCard ware={it} />
        </Spot>
      ))}
      <WayOut />
    </div>
  );
}
