import type { JSX } from 'preact';
import type { Problem } from '../../maze/problem';
import { Playback } from '../../play/playback';
import { runOf } from '../../play/run';
import { savedGamesOf } from '../../records/saved-games';
import { Playhead } from '../../runs/playhead';
import type { Recording } from '../../runs/recording';
import { REPLAY_EXTENSION } from '../../runs/replay-file';
import { isOffered } from '../../runs/setup';
import { describeProblem } from '../../text/translator';
import { useApp } from '../app-context';
import { exportFile } from '../export-file';
import { clockTime } from '../hud/clock-time';
import { withPresentation } from '../load-presentation';
import { play } from '../screens/game';
import { Button } from '../widgets/button';
import { confirm } from '../widgets/confirm';
import { Panel } from '../widgets/panel';
import { useTune } from '../widgets/use-tune';
import { watch } from './watch';

interface Props {
  recording: Recording;
  bytes: Uint8Array;
  /** Why its score cannot be vouched for. */
  doubt: Problem | null;
}

export function ReplayMenu({ recording, bytes, doubt }: Props): JSX.Element {
  const app = useApp();
  const { t } = app;
  const { setup, states } = recording;
  const { mode, difficulty, seed, firstNight, maze, roles } = setup;
  const { score, tick } = states.at(-1)!;
  const title = maze?.name ?? t(`mode.${mode}`);
  useTune('title');

  const begin = (): void =>
    withPresentation(app, mode, (presentation) => {
      const playback = new Playback(new Playhead(recording, states[0]!.tick));
      watch(app, { playback, presentation, isInDoubt: doubt !== null });
    });
  const [replaces, ...otherSaves] = savedGamesOf(app.store, mode);
  // The same seed gives the same land and the same generated mazes.
  const race = (): void =>
    play(app, {
      ...runOf({ mode, difficulty, seed, firstNight, maze }),
      rival: recording,
      replaces,
    });
  const askFirst = (): void =>
    confirm(app, {
      title: t('pause.restart.ask'),
      detail: t(otherSaves.length > 0 ? 'saving.replacesFirst' : 'pause.replacesSave'),
      yes: t('replay.race'),
      onYes: race,
    });
  const mayRace = !doubt && isOffered(setup) && !roles.includes('ghost') && states[0]!.tick === 0;

  return (
    <Panel title={t('replay.title')}>
      <p class="one-line">
        <bdi>{title}</bdi> · {t(`difficulty.${difficulty}`)}
      </p>
      <p class="streak">
        {doubt ? t('replay.unchecked') : t('results.points', { score })} · {clockTime(tick)}
      </p>
      {doubt && <p class="aside">{describeProblem(t, doubt)}</p>}
      <Button onPick={begin}>{t('replay.watch')}</Button>
      {mayRace && <Button onPick={replaces ? askFirst : race}>{t('replay.race')}</Button>}
      <Button
        onPick={() =>
          void exportFile(app, `${title}${doubt ? '' : ` ${score}`}${REPLAY_EXTENSION}`, bytes)
        }
      >
        {t('workshop.export')}
      </Button>
    </Panel>
  );
}
