import type { JSX } from 'preact';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { JoinHint } from '../widgets/join-hint';
import { Panel } from '../widgets/panel';
import { askToQuit, askToRestart } from './leaving';
import { Settings } from './settings';
import type { Staging } from './staging';

export function Pause(staging: Staging): JSX.Element {
  const app = useApp();
  const { t, screens } = app;
  const { seating, run, flow } = staging.session;
  const unplugged = flow.unplugged.value;
  const resume = (): void => flow.resume();
  const heroes = seating.taken.filter((seat) => run.roles[seat] === 'hero');
  const mayLeave = seating.taken.filter((seat) => heroes.some((hero) => hero !== seat));

  return (
    <Panel
      title={t('pause.title')}
      class="pause"
      backLabel={t('pause.resume')}
      hasOwnBack
      onBack={resume}
      shortcuts={{ pause: resume }}
      onPress={(press) => {
        const hasJoined = seating.offer(press) !== null;
        if (hasJoined) app.sound.play('join');
        return hasJoined;
      }}
    >
      {unplugged !== null && <p role="alert">{t('pause.unplugged', { player: unplugged + 1 })}</p>}
      <Button onPick={resume}>{t('pause.resume')}</Button>
      <Button onPick={() => askToRestart(app, staging)}>{t('pause.restart')}</Button>
      <Button onPick={() => screens.open('settings', <Settings />)}>{t('settings.title')}</Button>
      {mayLeave.length > 0 && (
        <div class="row">
          {mayLeave.map((seat) => (
            <Button key={seat} onPick={() => seating.leave(seat)}>
              {t('pause.leave', { player: seat + 1 })}
            </Button>
          ))}
        </div>
      )}
      <Button onPick={() => askToQuit(app, staging)}>{t('pause.quit')}</Button>
      {seating.hasRoom && (
        <p class="aside">
          <JoinHint />
        </p>
      )}
    </Panel>
  );
}
