import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { App } from '../../app/app';
import { Practice } from '../../play/practice';
import type { Run } from '../../play/run';
import { bestScore } from '../../records/scores';
import { Session } from '../../play/session';
import { themeOf } from '../../art/themes';
import { isPad } from '../../input/controls';
import { Seating } from '../../input/seating';
import { useApp, useIsOnTop } from '../app-context';
import { Captions } from '../hud/captions';
import { PracticeBar, practiceShortcuts } from '../hud/practice-bar';
import { Tutor } from '../hud/tutor';
import { NIGHTS_KIT, type Kit } from '../kit';
import { Backdrop } from '../widgets/backdrop';
import { Icon } from '../widgets/icon';
import { Prompt } from '../widgets/prompt';
import { Screen } from '../widgets/screen';
import { GameView } from '../widgets/game-view';
import { useGameValue } from '../widgets/use-game-value';
import { countIn, pause, type GameExits } from './pause';
import { showResults } from './results';
import { useAttendance, useNarration, useSaving } from './use-session';

/** Whoever pressed last is the first player, unless the seats have been settled already. */
export function play(app: App, run: Run, options: { kit?: Kit; seating?: Seating } = {}): void {
  const { kit = NIGHTS_KIT, seating = new Seating(app.input.lastDevice) } = options;
  const session = new (run.purpose === 'practice' ? Practice : Session)(app, run, seating);
  const origin = app.screens.top!.name;
  const exits: GameExits = {
    leave: () => app.screens.returnTo(origin),
    start(next) {
      exits.leave();
      play(app, next, { kit, seating });
    },
  };
  app.sound.setTune(null);
  app.live.value = session;
  app.screens.open('game', <GameScreen session={session} exits={exits} kit={kit} />);
  if (run.resumed) countIn(app, session, exits);
}

function GameScreen({
  session,
  exits,
  kit,
}: {
  session: Session;
  exits: GameExits;
  kit: Kit;
}): JSX.Element {
  const app = useApp();
  const { t, store } = app;
  const { records, run } = session;
  const isOnTop = useIsOnTop();
  const theme = useGameValue(session, ({ board }) => themeOf(board.maze));
  const [best] = useState(() => records && bestScore(store.profile.peek(), records.table));
  const interrupt = (): void =>
    run.purpose === 'test' ? exits.leave() : void pause(app, session, exits);

  useSaving(session);
  useAttendance(session, exits);
  useNarration(
    session,
    run.purpose === 'test' ? exits.leave : () => showResults(app, session, exits, kit),
  );
  useLayoutEffect(() => () => void (app.live.peek() === session && (app.live.value = null)), []);

  return (
    <Screen
      label={t('game.label')}
      class="game stays"
      onPress={(press) => {
        const { control, device } = press;
        if (session.seating.offer(press) !== null) return true;
        if (control === 'pause' || (control === 'back' && !isPad(device))) interrupt();
        else if (session instanceof Practice) practiceShortcuts(session)[control]?.();
        else kit.onPress?.(app, session, press);
        return true;
      }}
    >
      <Backdrop theme={theme} />
      <kit.Hud live={session} best={best}>
        <span class="pause-button" title={t('control.pause')} onClick={interrupt}>
          <Icon name="pause" />
        </span>
      </kit.Hud>
      <GameView
        live={session}
        isRunning={isOnTop}
        pointing={session.pointing}
        landscape={kit.landscape}
      />
      <kit.Overlay live={session} />
      {session instanceof Practice && <PracticeBar practice={session} />}
      {run.purpose === 'score' && kit === NIGHTS_KIT && <Tutor session={session} />}
      {run.purpose === 'test' && (
        <div class="tutor">
          <p>
            <Prompt control="pause">{t('editor.return')}</Prompt>
          </p>
        </div>
      )}
      {store.profile.value.settings.captions && <Captions live={session} />}
    </Screen>
  );
}
