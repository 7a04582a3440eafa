import type { JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { App } from '../../app/app';
import { afresh, type Run } from '../../play/run';
import type { Session } from '../../play/session';
import type { Seat } from '../../rules/command';
import { EntryContext, useApp } from '../app-context';
import { JoinHint } from '../hud/tutor';
import { Button } from '../widgets/button';
import { confirm } from '../widgets/confirm';
import { Panel } from '../widgets/panel';
import { Screen } from '../widgets/screen';
import { Settings } from './settings';

const COUNT_FROM = 3;
const COUNT_MS = 450;
const SAVED_NIGHT = { quit: 'pause.gameIsKept', restart: 'harvest.replaces' } as const;

/** The ways out of a game. */
export interface GameExits {
  /** Back to the screen that it was started from. */
  leave(): void;
  /** Another game in its place, with the same players. */
  start(run: Run): void;
}

interface Props {
  session: Session;
  exits: GameExits;
  /** The player whose pad has been unplugged, if that is the reason. */
  unplugged?: Seat;
}

/** Does nothing, and returns false, unless the game is running or about to. */
export function pause(app: App, session: Session, exits: GameExits, unplugged?: Seat): boolean {
  const { screens, sound } = app;
  if (screens.top?.name === 'countdown') screens.close();
  if (screens.top?.name !== 'game') return false;
  session.isRunning = false;
  session.records?.saveAll();
  sound.setTune(null);
  sound.play('pause');
  screens.open('paused', <Pause session={session} exits={exits} unplugged={unplugged} />);
  return true;
}

function Pause({ session, exits, unplugged }: Props): JSX.Element {
  const app = useApp();
  const { t, screens } = app;
  const { seating, run } = session;
  const resume = (): void => {
    screens.close();
    countIn(app, session, exits);
  };
  const ask = (action: 'restart' | 'quit', onYes: () => void): void =>
    confirm(app, {
      title: t(`pause.${action}.ask`),
      detail: t(
        run.saver
          ? SAVED_NIGHT[action]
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
      {unplugged !== undefined && (
        <p role="alert">{t('pause.unplugged', { player: unplugged + 1 })}</p>
      )}
      <Button onPick={resume}>{t('pause.resume')}</Button>
      <Button onPick={() => ask('restart', () => exits.start(afresh(run)))}>
        {t('pause.restart')}
      </Button>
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
      <Button onPick={() => ask('quit', exits.leave)}>{t('pause.quit')}</Button>
      {seating.hasRoom && (
        <p class="aside">
          <JoinHint />
        </p>
      )}
    </Panel>
  );
}

/** Gives hands time to find the controls again. */
export function countIn({ screens }: App, session: Session, exits: GameExits): void {
  screens.open('countdown', <Countdown session={session} exits={exits} />);
}

function Countdown({ session, exits }: Props): JSX.Element {
  const app = useApp();
  const { t, screens, sound } = app;
  const [count, setCount] = useState(COUNT_FROM);
  const stop = (): void => void pause(app, session, exits);

  useContext(EntryContext).interrupt = stop;

  useEffect(() => {
    sound.play('countdown');
    const timer = setTimeout(() => {
      if (count > 1) return setCount(count - 1);
      sound.play('go');
      screens.close();
    }, COUNT_MS);
    return () => clearTimeout(timer);
  }, [count]);

  return (
    <Screen label={t('pause.resume')} class="countdown" onBack={stop} shortcuts={{ pause: stop }}>
      <p key={count} role="timer">
        {count}
      </p>
    </Screen>
  );
}
