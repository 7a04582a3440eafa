/** The questions asked before a game is left unfinished. */
import type { App } from '../../app/app';
import { afresh } from '../../play/run';
import type { Session } from '../../play/session';
import { confirm } from '../widgets/confirm';
import type { Staging } from './staging';

const SAVED_GAME = { quit: 'pause.gameIsKept', restart: 'pause.replacesSave' } as const;

export function askToRestart(app: App, { session, start }: Staging): void {
  ask(app, session, 'restart', () => start(afresh(session.run)));
}

export function askToQuit(app: App, { session, leave }: Staging): void {
  ask(app, session, 'quit', leave);
}

function ask(
  app: App,
  { mode, records }: Session,
  action: 'restart' | 'quit',
  onYes: () => void,
): void {
  const { t } = app;
  confirm(app, {
    title: t(`pause.${action}.ask`),
    detail: t(
      mode.isResumable ? SAVED_GAME[action] : records ? 'pause.scoreIsKept' : 'pause.gameWillEnd',
    ),
    yes: t(`pause.${action}`),
    onYes,
  });
}
