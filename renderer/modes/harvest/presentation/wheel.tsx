import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../../play/session';
import { directionOf } from '../../../input/controls';
import { DOWN, RIGHT } from '../../../maze/direction';
import type { Seat } from '../../../rules/command';
import { costOf, refundFor, refusalFor } from '../rules/building';
import { GOODS, WORKS, type Goods, type Work } from '../rules/kinds';
import type { Harvest } from '../rules/state';
import { tileAt } from '../../../rules/movement';
import { useApp } from '../../../ui/app-context';
import { stepRound } from '../../../ui/step-round';
import { Button } from '../../../ui/widgets/button';
import { Figure } from '../../../ui/widgets/figure';
import { Icon } from '../../../ui/widgets/icon';
import { Prompt } from '../../../ui/widgets/prompt';
import { Screen } from '../../../ui/widgets/screen';
import { Amount } from './goods';
import { Parcel } from './parcel';

/** Clockwise from the top. */
const SPOKES = [...WORKS, 'back'] as const;

/** Pauses the action, and builds on the parcel that the seat's hero stands on. */
export function Wheel({ session, seat }: { session: Session; seat: Seat }): JSX.Element {
  const { t, sound } = useApp();
  const game = session.game as Harvest;
  const close = (): void => session.flow.closeMenu();
  const tile = tileAt(
    game.land.maze,
    game.heroes.find((hero) => hero.seat === seat) ?? game.heroes[0]!,
  );
  const [chosen, setChosen] = useState<(typeof SPOKES)[number]>('probe');

  function priceOf(work: Work): Partial<Goods> {
    const standing = game.sites.get(tile);
    return work !== 'demolish' ? costOf(game, work) : standing ? refundFor(game, standing) : {};
  }
  const prices = (work: Work): JSX.Element[] =>
    GOODS.filter((good) => priceOf(work)[good]).map((good) => (
      <Amount good={good} isShort={work !== 'demolish' && game.stock[good] < priceOf(work)[good]!}>
        {work === 'demolish' && '+'}
        {priceOf(work)[good]}
      </Amount>
    ));
  function order(work: Work): void {
    session.order(seat, { action: work });
    session.halt(seat);
    close();
  }
  const refusal = chosen !== 'back' && refusalFor(game, seat, chosen);

  return (
    <Screen
      label={t('harvest.build')}
      class="menu"
      onBack={close}
      onPress={({ control }) => {
        // Right and down turn it clockwise, wherever on the ring the focus is.
        const dir = directionOf(control);
        if (dir === null) return false;
        const spokes = [...document.querySelectorAll<HTMLElement>('.wheel button')];
        stepRound(
          spokes,
          document.activeElement as HTMLElement,
          dir === RIGHT || dir === DOWN ? 1 : -1,
        ).focus();
        sound.play('menu-move');
        return true;
      }}
    >
      <div class="wheel">
        {SPOKES.map((spoke, i) => (
          <div
            class="spoke"
            style={{ '--turn': `${i / SPOKES.length}turn` }}
            onFocusIn={() => setChosen(spoke)}
          >
            {spoke === 'back' ? (
              <Button label={t('menu.back')} sound="menu-back" onPick={close}>
                <Icon name="cross" />
              </Button>
            ) : (
              <Button
                label={t(`work.${spoke}`)}
                isLocked={refusalFor(game, seat, spoke) !== null}
                onPick={() => order(spoke)}
              >
                <Figure layers={[{ art: `harvest/${spoke}` }]} />
                <span class="price">{prices(spoke)}</span>
              </Button>
            )}
          </div>
        ))}
        <div class="hub" role="status">
          <h1>{t(chosen === 'back' ? 'menu.back' : `work.${chosen}`)}</h1>
          {chosen !== 'back' && <p class="aside">{t(`work.${chosen}.about`)}</p>}
          {chosen !== 'back' && <p class="price">{prices(chosen)}</p>}
          {refusal && <p class="problem">{t(`refusal.${refusal}`)}</p>}
          {refusal !== 'not-probed' && <Parcel game={game} tile={tile} />}
          <p class="prompts" aria-hidden="true">
            <Prompt control="confirm">{t('harvest.build')}</Prompt>
            <Prompt control="back">{t('menu.back')}</Prompt>
          </p>
        </div>
      </div>
    </Screen>
  );
}
