import type { JSX } from 'preact';
import { useApp } from '../app-context';
import { FeatLine } from '../nights/feat-line';
import { Button } from '../widgets/button';
import { JoinHint } from '../widgets/join-hint';
import { LeaveButtons } from '../widgets/leave-buttons';
import { Panel } from '../widgets/panel';
import { Help } from './help';
import { askToQuit, askToRestart } from './leaving';
import { Settings } from './settings';
import type { Staging } from '../presentation';

export function Pause(staging: Staging): JSX.Element {
  const app = useApp();
  const { t, screens } = app;
  const { seating, flow, attempt } = staging.session;
  const { awaited, absent } = seating;
  const help = staging.presentation.helpOf?.(t, staging.session.game);
  const { PauseActions } = staging.presentation;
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
      {awaited && (
        <p role="alert" class="unplugged">
          {t(awaited.isPadBack ? 'pause.padIsBack' : 'pause.unplugged', {
            player: awaited.seat + 1,
          })}{' '}
          {!awaited.isPadBack && mayLeave.includes(awaited.seat) && t('pause.orLeave')}
        </p>
      )}
      {!awaited && absent !== undefined && (
        <p role="alert" class="unplugged">
          {t('pause.absent', { player: absent + 1 })} {t('pause.orLeave')}
        </p>
      )}
      {/* No picture here: a page that is closing pauses, and would report one as a blocked request. */}
      {attempt && !awaited && absent === undefined && <FeatLine attempt={attempt} />}
      <Button isLocked={seating.stranded.length > 0} onPick={resume}>
        {t('pause.resume')}
      </Button>
      <Button onPick={() => askToRestart(app, staging)}>{t('pause.restart')}</Button>
      {help && (
        <Button onPick={() => screens.open('help', <Help lines={help} />)}>
          {t('help.title')}
        </Button>
      )}
      {PauseActions && <PauseActions live={staging.session} />}
      <Button onPick={() => screens.open('settings', <Settings />)}>{t('settings.title')}</Button>
      <LeaveButtons seats={mayLeave} onLeave={(seat) => seating.leave(seat)} />
      <Button onPick={() => askToQuit(app, staging)}>{t('pause.quit')}</Button>
      {seating.hasRoom && !awaited && (
        <p class="aside">
          <JoinHint />
        </p>
      )}
    </Panel>
  );
}
