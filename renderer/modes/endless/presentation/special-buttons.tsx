import type { JSX } from 'preact';
import { PLAYER_COLOURS } from '../../../art/cast';
import { HAND } from '../../../mechanics/cards/cards';
import type { CardName } from '../../../mechanics/cards/deck';
import { heroesInPlay } from '../../../mechanics/cards/deeds';
import type { Session } from '../../../play/session';
import { SPECIAL, type Seat } from '../../../rules/command';
import { useApp } from '../../../ui/app-context';
import { Figure } from '../../../ui/widgets/figure';
import { Prompt, SpecialCap } from '../../../ui/widgets/prompt';
import { useGameValue } from '../../../ui/widgets/use-game-value';
import './special-buttons.css';

interface Props {
  session: Session;
  special: CardName;
}

/** One for each player, since each has a rest of their own. */
export function SpecialButtons(props: Props): JSX.Element {
  const { taken } = props.session.seating;
  return (
    <div class={`special-buttons ${taken.length > 1 ? 'several' : ''}`}>
      {taken.map((seat) => (
        <SpecialButton key={seat} seat={seat} {...props} />
      ))}
    </div>
  );
}

/** Says which button it is, and is one itself for whoever plays by mouse. */
function SpecialButton({ session, special, seat }: Props & { seat: Seat }): JSX.Element {
  const { t } = useApp();
  const { taken, devices } = session.seating;
  const isReady = useGameValue(session, (game) => {
    const isInPlay = heroesInPlay(game).some((hero) => hero.seat === seat);
    return isInPlay && game.clock >= HAND.of(game).state.specials[seat]!.readyAt;
  });
  const isForMouse = useGameValue(session, ({ heroes }) => heroes[0]!.seat === seat);
  return (
    <div
      class={`special-button ${isReady ? 'ready' : ''} ${isForMouse ? '' : 'partners'}`}
      style={{ '--player': PLAYER_COLOURS[seat] }}
      onPointerDown={() => isForMouse && session.order(seat, { action: SPECIAL })}
    >
      <Figure layers={[{ art: `cards/${special}` }]} />
      {taken.length === 1 ? (
        <Prompt control="extra">{t('suit.special')}</Prompt>
      ) : (
        <span class="prompt">
          <span class="badge">{seat + 1}</span>
          <SpecialCap devices={devices.value[seat] ?? []} />
          <span class="unseen">{t('suit.special')}</span>
        </span>
      )}
    </div>
  );
}
