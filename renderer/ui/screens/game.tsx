import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { App } from '../../app/app';
import type { Run } from '../../app/run';
import { bestScore } from '../../app/scores';
import { Session } from '../../app/session';
import { playSounds } from '../../app/soundtrack';
import { themeOf } from '../../art/themes';
import { isPad } from '../../input/controls';
import { Seating } from '../../input/seating';
import { isOver } from '../../rules/world';
import { useApp, useIsOnTop } from '../app-context';
import { Banner } from '../hud/banner';
import { Captions } from '../hud/captions';
import { Hud } from '../hud/hud';
import { Tutor } from '../hud/tutor';
import { Backdrop } from '../widgets/backdrop';
import { Icon } from '../widgets/icon';
import { Screen } from '../widgets/screen';
import { ShowView } from '../widgets/show-view';
import { useGameValue } from '../widgets/use-game-value';
import { pause, type GameExits } from './pause';
import { showResults } from './results';

/** Whoever pressed last is the first player, unless the seats have been settled already. */
export function play(app: App, run: Run, seating = new Seating(app.input.lastDevice)): void {
  const session = new Session(run, seating, app.input, app.store);
  const origin = app.screens.top!.name;
  const exits: GameExits = {
    leave: () => app.screens.returnTo(origin),
    start(next) {
      exits.leave();
      play(app, next, seating);
    },
  };
  app.sound.setTune(null);
  app.sound.play('ready');
  app.show.value = session;
  app.screens.open('game', <GameScreen session={session} exits={exits} />);
}

function GameScreen({ session, exits }: { session: Session; exits: GameExits }): JSX.Element {
  const app = useApp();
  const { t, store, platform, sound } = app;
  const isOnTop = useIsOnTop();
  const theme = useGameValue(session, ({ board }) => themeOf(board.maze));
  const { table } = session.run;
  const [best] = useState(() => (table ? bestScore(store.profile.peek(), table) : null));

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('blur', () => pause(app, session, exits), { signal });
    document.addEventListener('visibilitychange', () => pause(app, session, exits), { signal });
    for (const closing of ['beforeunload', 'pagehide']) {
      addEventListener(closing, () => session.records.save(), { signal });
    }
    const undo = [
      () => listening.abort(),
      () => session.records.save(),
      () => app.show.peek() === session && (app.show.value = null),
      app.input.onUnplug((pad) => {
        const seat = session.seating.seatOf(pad.id);
        session.seating.unplug(pad.id);
        if (seat !== null) pause(app, session, exits, seat);
      }),
      session.observe((game) => {
        playSounds(sound, game);
        if (!isOver(game)) return;
        session.isRunning = false;
        showResults(app, session, exits);
      }),
    ];
    return () => undo.forEach((step) => step());
  }, []);

  useLayoutEffect(() => {
    if (!isOnTop) return;
    platform.keepAwake(true);
    return () => platform.keepAwake(false);
  }, [isOnTop]);

  return (
    <Screen
      label={t('game.label')}
      class="game stays"
      onPress={(press) => {
        if (session.admit(press)) return true;
        const isEscape = press.control === 'back' && !isPad(press.device);
        if (press.control === 'pause' || isEscape) pause(app, session, exits);
        return true;
      }}
    >
      <Backdrop theme={theme} />
      <Hud show={session} best={best}>
        <span
          class="pause-button"
          title={t('control.pause')}
          onClick={() => pause(app, session, exits)}
        >
          <Icon name="pause" />
        </span>
      </Hud>
      <ShowView show={session} isRunning={isOnTop} />
      <Banner show={session} />
      <Tutor session={session} />
      {store.profile.value.settings.captions && <Captions show={session} />}
    </Screen>
  );
}
