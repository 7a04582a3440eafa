import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { DASH } from '../../../mechanics/tag/dash';
import type { LiveGame } from '../../../play/live-game';
import { Session } from '../../../play/session';
import { seconds } from '../../../rules/units';
import { useApp } from '../../../ui/app-context';
import { Banner } from '../../../ui/nights/banner';
import { Prompt } from '../../../ui/widgets/prompt';
import { useGameValue } from '../../../ui/widgets/use-game-value';
import { arenaName } from './arena-name';
import { colourOf } from './figures';

const REMINDER_TICKS = seconds(12);

/** The words that begin and end a match, and a reminder of the dash. */
export function Overlay({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const seat = useGameValue(live, ({ heroes }) => heroes[0]!.seat);
  const isEarly = useGameValue(live, ({ clock }) => clock < REMINDER_TICKS);
  const player = seat + 1;
  useLayoutEffect(() => (live instanceof Session ? dashByMouse(live) : undefined), [live]);
  return (
    <div class="match-words" style={colourOf(seat)}>
      <Banner
        live={live}
        title={arenaName(t, live.game.plan.maze)}
        opening={t('versus.starts', { player })}
        ending={t('versus.wins', { player })}
      />
      <p class="unseen" role="status">
        {t('versus.isHero', { player })}
      </p>
      {isEarly && live instanceof Session && (
        <div class="tutor">
          <p>
            <Prompt control="extra" byMouse="rightClick">
              {t('versus.dash')}
            </Prompt>
          </p>
        </div>
      )}
    </div>
  );
}

/** The mouse's other button is its Special, until the returned function is called. */
function dashByMouse(session: Session): () => void {
  const { seating, flow } = session;
  const press = (event: MouseEvent): void => {
    if (!flow.is('playing')) return;
    event.preventDefault();
    session.order(seating.seatOf('pointer') ?? seating.taken[0]!, { action: DASH });
  };
  addEventListener('contextmenu', press);
  return () => removeEventListener('contextmenu', press);
}
