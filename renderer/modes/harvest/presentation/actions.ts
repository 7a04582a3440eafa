import type { App } from '../../../app/app';
import type { Session } from '../../../play/session';
import type { Press } from '../../../input/controls';
import type { Seat } from '../../../rules/command';
import { stepRound } from '../../../ui/step-round';
import { DEPTHS_SHOWN } from './view/deposit-overlay';

/** What the buttons do in Harvest. */
export function actionsFor(
  app: App,
  session: Session,
  seat: Seat,
): Partial<Record<Press['control'], () => void>> {
  const { dressing } = session;
  const turnOverlay = (by: number) => (): void => {
    dressing.overlay = stepRound([...DEPTHS_SHOWN.keys()], dressing.overlay, by);
    app.sound.play('menu-move');
  };
  return {
    confirm() {
      app.sound.play('menu-confirm');
      session.flow.openMenu(seat);
    },
    extra: () => session.halt(seat),
    previous: turnOverlay(-1),
    next: turnOverlay(1),
  };
}
