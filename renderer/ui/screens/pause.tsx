import type { JSX } from 'preact';
import { afresh } from '../../play/run';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { confirm } from '../widgets/confirm';
import { JoinHint } from '../widgets/join-hint';
import { Panel } from '../widgets/panel';
import { Settings } from './settings';
import type { Staging } from './staging';

const SAVED_GAME = { quit: 'pause.gameIsKept', restart: 'pause.replacesSave' } as const;

export function Pause({ session, leave, start }: Staging): JSX.Element {
  const app = useApp();
  const { t, screens } = app;
  const { seating, run, flow, mode } = session;
  const unplugged = flow.unplugged.value;
  const resume = (): void => flow.resume();
  const ask = (action: 'restart' | 'quit', onYes: () => void): void =>
    confirm(app, {
      title: t(`pause.${action}.ask`),
      detail: t(
        mode.isResumable
          ? SAVED_GAME[action]
          : session.records
            ? 'pause.scoreIsKept'
            : 'pause.gameWillEnd',
      ),
      yes: t(`pause.${action}`),
      onYes,
    });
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
      <Button onPick={() => ask('restart', () => start(afresh(run)))}>{t('pause.restart')}</Button>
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
      <Button onPick={() => ask('quit', leave)}>{t('pause.quit')}</Button>
      {seating.hasRoom && (
        <p class="aside">
          <JoinHint />
        </p>
      )}
    </Panel>
  );
}
