import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/app';
import { themeOf } from '../../art/themes';
import { isPad } from '../../input/controls';
import { Seating } from '../../input/seating';
import { attend } from '../../play/attendance';
import { Practice } from '../../play/practice';
import { rumbleFor } from '../../play/rumble';
import type { Run } from '../../play/run';
import { Session } from '../../play/session';
import { playSounds } from '../../play/soundtrack';
import { bestScore } from '../../records/scores';
import { SPECIAL } from '../../rules/command';
import { useApp } from '../app-context';
import { Captions } from '../hud/captions';
import { PracticeBar, practiceShortcuts } from '../hud/practice-bar';
import { SpecialButtons } from '../hud/special-buttons';
import { withPresentation } from '../load-presentation';
import { FeatNews } from '../nights/feat-line';
import { announcePrizes } from '../prizes';
import { Backdrop } from '../widgets/backdrop';
import { GameView } from '../widgets/game-view';
import { PauseButton } from '../widgets/pause-button';
import { Prompt } from '../widgets/prompt';
import { Screen } from '../widgets/screen';
import { useGameValue } from '../widgets/use-game-value';
import { showFlow } from './flow-screens';
import { admitPlayers } from './joining';
import type { Staging } from '../presentation';

/** Whoever pressed last is the first player, unless the seats have been settled already. */
export function play(app: App, run: Run, seating = new Seating(app.input.lastDevice)): void {
  withPresentation(app, run.setup.mode, (presentation) => {
    const { screens, sound, live } = app;
    const session = new (run.purpose === 'practice' ? Practice : Session)(app, run, seating);
    const origin = screens.top!;
    const leave = (): void => screens.closeAbove(origin);
    const start = (next: Run): void => {
      leave();
      play(app, next, seating);
    };
    const staging = { session, presentation, leave, start };

    sound.setTune(null);
    if (session.isRunning) sound.play('ready');
    live.value = session;
    const entry = screens.open('game', <GameScreen {...staging} />, () => {
      live.value = null;
      for (const step of undo) step();
      void announcePrizes(app);
    });
    const undo = [
      attend(app, session),
      admitPlayers(app, session, entry),
      session.observe((game) => playSounds(sound, presentation.soundtrack, game)),
      session.observe((game) => {
        if (app.store.profile.peek().settings.rumble)
          rumbleFor(game, seating, app.input, presentation.rumblesOf);
      }),
      showFlow(app, staging, entry),
    ];
  });
}

function GameScreen({ session, presentation, leave }: Staging): JSX.Element {
  const app = useApp();
  const { t, store } = app;
  const { records, run, flow } = session;
  const { Hud, Overlay, Tutor, landscape, captioned, specialOf } = presentation;
  const hasSpecial = useGameValue(session, (game) => specialOf?.(game) !== undefined);
  const theme = useGameValue(session, ({ board }) => themeOf(board.maze));
  const picture = useGameValue(session, (game) => presentation.backdropOf?.(game) ?? null);
  const [best] = useState(() => records && bestScore(store, records.table));
  const interrupt = (): void => (run.purpose === 'test' ? leave() : flow.pause());

  return (
    <Screen
      label={t('game.label')}
      class={`game stays ${picture ? 'pictured' : ''}`}
      onPress={(press) => {
        const { control, device } = press;
        const seat = session.seating.seatOf(device);
        if (control === 'pause' || (control === 'back' && !isPad(device))) interrupt();
        else if (control === 'extra' && hasSpecial && seat !== null)
          session.order(seat, { action: SPECIAL });
        else if (session instanceof Practice) practiceShortcuts(session, hasSpecial)[control]?.();
        else presentation.onPress?.(app, session, press);
        return true;
      }}
    >
      <Backdrop theme={theme} picture={picture} />
      <Hud live={session} best={best}>
        <PauseButton onPause={interrupt} />
      </Hud>
      <GameView live={session} pointing={session.pointing} landscape={landscape} />
      <Overlay live={session} />
      <FeatNews session={session} />
      {hasSpecial && specialOf && <SpecialButtons session={session} specialOf={specialOf} />}
      {session instanceof Practice && <PracticeBar practice={session} hasSpecial={hasSpecial} />}
      {run.purpose === 'score' && Tutor && <Tutor session={session} />}
      {run.purpose === 'test' && (
        <div class="tutor">
          <p>
            <Prompt control="pause">{t('editor.return')}</Prompt>
          </p>
        </div>
      )}
      {store.profile.value.settings.captions && <Captions live={session} captioned={captioned} />}
    </Screen>
  );
}
