/** The pedlar and his wares. What is sold leaves its place empty, so that nothing moves under a finger. */
import type { JSX } from 'preact';
import type { SoundSystem } from '../../../../audio/sound-system';
import type { Press } from '../../../../input/controls';
import { numbersOf, type CardName } from '../../../../mechanics/cards/deck';
import { CardFigure } from '../../../../mechanics/cards/presentation/card-face';
import { wordsOf } from '../../../../mechanics/cards/presentation/words';
import type { Ware } from '../../../../mechanics/crossroads/state';
import { useApp } from '../../../../ui/app-context';
import { Figure, HeroFigure } from '../../../../ui/widgets/figure';
import { focusablesIn } from '../../../../ui/widgets/focus';
import { isChoice, placeIn, Price, Spot, useChoices, useTable, type Table } from './table';
import { OfferedCard, WayOut } from './wares';

const PEDLAR = [{ art: 'crossroads/pedlar' }];
const SOLD = { type: 'sold' } as const;

interface Props {
  /** As they were laid out, sold since or not. */
  wares: readonly Ware[];
  /** The card that the player has just made room for, or gone back from. */
  wanted?: CardName;
}

export function Stall({ wares, wanted }: Props): JSX.Element {
  const { t } = useApp();
  const [forSale, [life]] = [useChoices('card'), useChoices('life')];
  const sold = <span class="sold">{t('endless.sold')}</span>;
  return (
    <div class="offer stall">
      {wares.map(({ card, curse }, place) => {
        const ware = forSale.find((it) => it.card === card);
        return (
          <Spot
            key={card}
            class={`ware ${curse ? 'cursed' : ''}`}
            subject={ware ?? SOLD}
            isFirst={wanted ? card === wanted : !place}
          >
            {ware ? <OfferedCard ware={ware} /> : sold}
            {ware && (curse ? <Curse card={curse} /> : <Price wisps={ware.price} />)}
          </Spot>
        );
      })}
      <div class="tokens">
        <Spot class="token life" subject={life ?? SOLD}>
          {life ? (
            <>
              <HeroFigure />
              {t('endless.lives', { count: 1 })}
              <Price wisps={life.price} />
            </>
          ) : (
            sold
          )}
        </Spot>
        <WayOut />
      </div>
    </div>
  );
}

/** Left and right go round all of the stall, though the way out is under the life. Returns whether they did. */
export function stepAlongStall(control: Press['control'], sound: SoundSystem): boolean {
  const here = document.activeElement as HTMLElement;
  const stall = here.closest<HTMLElement>('.stall');
  if (!stall || (control !== 'left' && control !== 'right')) return false;
  const spots = focusablesIn(stall);
  spots.at((spots.indexOf(here) + (control === 'left' ? -1 : 1)) % spots.length)!.focus();
  sound.play('menu-move');
  return true;
}

/** From what has just been sold, on to the next thing that the purse allows, or the way out. Never to a curse. */
export function stepOffSold(): void {
  const here = document.activeElement as HTMLElement;
  if (!here.matches('.stall .spot:not([data-choice])')) return;
  const spots = focusablesIn(here.closest<HTMLElement>('.stall')!);
  spots
    .slice(spots.indexOf(here))
    .find((spot) => spot.matches('[data-choice]:not(.too-dear, .cursed)'))
    ?.focus();
}

/** The price of a cursed ware. */
export function Curse({ card }: { card: CardName }): JSX.Element {
  const { t } = useApp();
  const numbers = numbersOf(useTable().cards, card);
  return (
    <span class="curse">
      <small>{t('endless.forGood')}</small>
      <CardFigure name={card} />
      <b>{t(`card.${card}`)}</b>
      <span>{wordsOf(t, card, numbers)}</span>
      <em>
        <small>{t('endless.inReturn')}</small> {t('endless.pays', { percent: numbers.pays! })}
      </em>
    </span>
  );
}

/** He has a word for whatever is looked at. */
export function Pedlar(): JSX.Element {
  const { t } = useApp();
  return (
    <div class="pedlar">
      <Figure layers={PEDLAR} />
      <p>{t(`pedlar.${patterFor(useTable())}`)}</p>
    </div>
  );
}

function patterFor({ subject, offer }: Table) {
  if (subject?.type === 'sold') return 'thanks';
  if (!subject || !isChoice(subject)) return 'welcome';
  if (placeIn(offer, subject) < 0) return 'dear';
  if (subject.type === 'card') return subject.curse ? 'cursed' : 'welcome';
  return subject.type === 'life' || subject.type === 'improve' ? subject.type : 'farewell';
}
