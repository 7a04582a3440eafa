import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { PLAYER_COLOURS } from '../../art/cast';
import type { Drawing } from '../../art/library';
import type { Session } from '../../play/session';
import { SPECIAL, type Seat } from '../../rules/command';
import type { World } from '../../rules/world';
import type { TextKey } from '../../text/text-key';
import { useApp } from '../app-context';
import { Figure } from '../widgets/figure';
import { SpecialCap, SpecialPrompt } from '../widgets/prompt';
import { useGameValue } from '../widgets/use-game-value';

/** What the Special button sets off, in the game as it stands. */
export interface Special {
  art: readonly Drawing[];
  name: TextKey;
  /** In wisps from the tail. */
  price?: number;
  isReady(seat: Seat): boolean;
}

interface Props {
  session: Session;
  specialOf(game: World): Special | undefined;
}

const [LEFT_BUTTON, RIGHT_BUTTON] = [0, 2];

/** The mouse steers the first hero. */
const seatOfMouse = ({ heroes }: World): Seat => heroes[0]!.seat;

/** For a game that has a Special. One for each player, since each is ready in their own time. */
export function SpecialButtons(props: Props): JSX.Element {
  const { session } = props;
  const { taken } = session.seating;
  useLayoutEffect(() => hearRightButton(session), [session]);
  return (
    <div class={`special-buttons ${taken.length > 1 ? 'several' : ''}`}>
      {taken.map((seat) => (
        <SpecialButton key={seat} seat={seat} {...props} />
      ))}
    </div>
  );
}

/** Says which button it is, and is one itself for whoever plays by mouse. */
function SpecialButton({ session, specialOf, seat }: Props & { seat: Seat }): JSX.Element | null {
  const { t } = useApp();
  const { taken, devices } = session.seating;
  const isReady = useGameValue(session, (game) => {
    const isInPlay = game.heroes.some((hero) => hero.seat === seat && hero.caughtAt === null);
    return isInPlay && (specialOf(game)?.isReady(seat) ?? false);
  });
  const isForMouse = useGameValue(session, (game) => seatOfMouse(game) === seat);
  // Another night may bring another Special.
  useGameValue(session, ({ night }) => night);
  const special = specialOf(session.game);
  if (!special) return null;
  return (
    <div
      class={`special-button ${isReady ? 'ready' : ''} ${isForMouse ? '' : 'partners'}`}
      style={{ '--player': PLAYER_COLOURS[seat] }}
      onPointerDown={({ button }) =>
        isForMouse && button === LEFT_BUTTON && session.order(seat, { action: SPECIAL })
      }
    >
      {special.price !== undefined && <b class="price">−{special.price}</b>}
      <Figure layers={special.art} />
      {taken.length === 1 ? (
        <SpecialPrompt>{t(special.name)}</SpecialPrompt>
      ) : (
        <span class="prompt">
          <span class="badge">{seat + 1}</span>
          <SpecialCap devices={devices.value[seat] ?? []} />
          <span class="unseen">{t(special.name)}</span>
        </span>
      )}
    </div>
  );
}

/** Anywhere on the game's screen, until the returned function is called. */
function hearRightButton(session: Session): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  // There is no `pointerdown` for a second button, such as while the left one is steering.
  addEventListener(
    'mousedown',
    ({ button }) => {
      if (button === RIGHT_BUTTON && session.isRunning)
        session.order(seatOfMouse(session.game), { action: SPECIAL });
    },
    { signal },
  );
  addEventListener('contextmenu', (event) => session.isRunning && event.preventDefault(), {
    signal,
  });
  return () => listening.abort();
}
