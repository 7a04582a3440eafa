import type { JSX } from 'preact';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { JoinHint } from '../widgets/join-hint';
import { LeaveButtons } from '../widgets/leave-buttons';
import { Panel } from '../widgets/panel';
import { Help } from './help';
import { askToQuit, askToRestart } from './leaving';
import { Settings } from './settings';
import type { Staging } from './staging';

export function Pause(staging: Staging): JSX.Element {
  const app = useApp();
  const { t, screens } = app;
  const { seating, flow } = staging.session;
  const [stranded] = seating.stranded;
  // With others there, the news is old once that player has something to steer with again.
  const unplugged = seating.taken.length > 1 ? stranded : (flow.unplugged.value ?? undefined);
  const help = staging.presentation.helpOf?.(t, staging.session.game);
  const resume = (): void => flow.resume();
  const mayLeave = seating.taken.length > 1 ? seating.taken : [];

  return (
    <Panel
      title={t('pause.title')}
      class="pause"
      backLabel={t('pause.resume')}
      hasOwnBack
      onBack={resume}
      shortcuts={{ pause: resume }}
    >
      {unplugged !== undefined && (
        <p role="alert" class="unplugged">
          {t('pause.unplugged', { player: unplugged + 1 })}{' '}
          {mayLeave.includes(unplugged) && t('pause.orLeave')}
        </p>
      )}
      <Button isLocked={stranded !== undefined} onPick={resume}>
        {t('pause.resume')}
      </Button>
      <Button onPick={() => askToRestart(app, staging)}>{t('pause.restart')}</Button>
      {help && (
        <Button onPick={() => screens.open('help', <Help lines={help} />)}>
          {t('help.title')}
        </Button>
      )}
      <Button onPick={() => screens.open('settings', <Settings />)}>{t('settings.title')}</Button>
      <LeaveButtons seats={mayLeave} onLeave={(seat) => seating.leave(seat)} />
      <Button onPick={() => askToQuit(app, staging)}>{t('pause.quit')}</Button>
      {seating.hasRoom && unplugged === undefined && (
        <p class="aside">
          <JoinHint />
        </p>
      )}
    </Panel>
  );
}
