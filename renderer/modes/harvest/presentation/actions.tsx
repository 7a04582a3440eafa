import type { App } from '../../../app/app';
import type { Session } from '../../../play/session';
import type { Press } from '../../../input/controls';
import type { Seat } from '../../../rules/command';
import { stepRound } from '../../../ui/step-round';
import { Wheel } from './wheel';

const DEPTHS_SHOWN = ['surface', 'deep', undefined] as const;

/** What the buttons do in Harvest. */
export function actionsFor(
  app: App,
  session: Session,
  seat: Seat,
): Partial<Record<Press['control'], () => void>> {
  const { dressing } = session;
  const turnOverlay = (by: number) => (): void => {
    dressing.depthShown = stepRound(DEPTHS_SHOWN, dressing.depthShown, by);
    app.sound.play('menu-move');
  };
  return {
    confirm() {
      session.isRunning = false;
      app.sound.play('menu-confirm');
      app.screens.open('wheel', <Wheel session={session} seat={seat} />);
    },
    extra: () => session.halt(seat),
    previous: turnOverlay(-1),
    next: turnOverlay(1),
  };
}
