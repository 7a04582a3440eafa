/** The questions asked before a game is left unfinished. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { App } from '../../app/app';
import { afresh } from '../../play/run';
import type { Session } from '../../play/session';
import { useApp } from '../app-context';
import { costOfReplacing, describeSave } from '../saves/describe-save';
import { askToSign } from '../scores/signing';
import { Button } from '../widgets/button';
import { Panel } from '../widgets/panel';
import type { Staging } from '../presentation';

interface Props {
  session: Session;
  action: 'restart' | 'quit';
  onYes(): void;
}

export function askToRestart(
  { screens, store }: App,
  { session, presentation, start }: Staging,
): void {
  const restart = (): void => {
    session.giveUp();
    const again = presentation.restartOf?.(store, session) ?? afresh(session.run);
    start({ ...again, replaces: session.records?.saved });
  };
  screens.open('confirm', <Leaving session={session} action="restart" onYes={restart} />);
}

export function askToQuit({ screens }: App, { session, leave }: Staging): void {
  screens.open('confirm', <Leaving session={session} action="quit" onYes={leave} />);
}

/** What becomes of the game. Nothing is called kept until storage has it. */
function fateOf(app: App, { session: { records }, action }: Props): string {
  const { t } = app;
  if (records?.gameState && action === 'restart') return costOfReplacing(app, records.saved!);
  const state = records?.gameState ?? (records?.entry && records.scoreState);
  if (!state) return t('pause.gameWillEnd');
  if (state === 'saving') return t('saving.underWay');
  if (state === 'failed') return t(records?.gameState ? 'saving.gameFailed' : 'saving.scoreFailed');
  return t(records?.gameState ? 'pause.gameIsKept' : 'pause.scoreIsKept');
}

/** The focus starts on "no", so that a double press does no harm. */
function Leaving(props: Props): JSX.Element {
  const { session, action, onYes } = props;
  const app = useApp();
  const { t, screens } = app;
  const { records } = session;
  const entry = records?.entry;
  const replaced = useMemo(
    () => action === 'restart' && records?.saved && describeSave(t, records.saved),
    [t],
  );
  const answerYes = (): void => {
    screens.close();
    onYes();
  };
  return (
    <Panel
      title={t(`pause.${action}.ask`)}
      startsOnBack
      backLabel={t('menu.cancel')}
      actions={<Button onPick={answerYes}>{t(`pause.${action}`)}</Button>}
    >
      <p
        role="status"
        class={(records?.gameState ?? records?.scoreState) === 'failed' ? 'problem' : undefined}
      >
        {fateOf(app, props)}
      </p>
      {replaced && <p class="streak">{replaced}</p>}
      {entry && (
        <Button onPick={() => askToSign(app, records.table, entry)}>
          <bdi class="one-line">
            {entry.name ? t('signing.by', { name: entry.name }) : t('results.sign')}
          </bdi>
        </Button>
      )}
    </Panel>
  );
}
