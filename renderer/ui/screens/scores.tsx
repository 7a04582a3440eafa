import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/app';
import { tableFor, type Run } from '../../play/run';
import { DIFFICULTIES, type Difficulty } from '../../rules/tuning';
import { REPLAY_EXTENSION } from '../../runs/replay-file';
import { MODES, type Mode } from '../../rules/modes';
import { useApp } from '../app-context';
import { tellLoadFailed } from '../open-lazily';
import { Button } from '../widgets/button';
import { Panel } from '../widgets/panel';
import { Stepper } from '../widgets/stepper';
import { ScoreLine, ScoreTable } from './score-table';

const openReplay =
  (app: App) =>
  (entry: { id: string }): void =>
    void import('../replays/open').then(
      ({ openShelvedReplay }) => openShelvedReplay(app, entry.id),
      () => tellLoadFailed(app),
    );

export function Scores(): JSX.Element {
  const app = useApp();
  const { t, store, screens } = app;
  const [mode, setMode] = useState<Mode>('arcade');
  const [difficulty, setDifficulty] = useState(store.profile.value.settings.difficulty);
  return (
    <Panel
      title={t('scores.title')}
      class="broad"
      actions={
        <Button onPick={() => screens.open('recent', <Recent />)}>{t('replay.recent')}</Button>
      }
    >
      <Stepper<Mode>
        label={t('scores.mode')}
        value={mode}
        options={MODES}
        describe={(name) => t(`mode.${name}`)}
        onChange={setMode}
      />
      <Stepper<Difficulty>
        label={t('setting.difficulty')}
        value={difficulty}
        options={DIFFICULTIES}
        describe={(level) => t(`difficulty.${level}`)}
        onChange={setDifficulty}
      />
      <ScoreTable table={tableFor({ mode, difficulty })} onPick={openReplay(app)} />
    </Panel>
  );
}

export function TableScreen({ setup }: { setup: Run['setup'] }): JSX.Element {
  const app = useApp();
  return (
    <Panel title={app.t('scores.title')} class="broad">
      <ScoreTable table={tableFor(setup)} onPick={openReplay(app)} />
    </Panel>
  );
}

function Recent(): JSX.Element {
  const app = useApp();
  const { t, store, platform } = app;
  const { recent } = store.profile.value;
  return (
    <Panel
      title={t('replay.recent')}
      class="wide"
      actions={
        <Button onPick={() => platform.chooseFile([REPLAY_EXTENSION])}>{t('workshop.open')}</Button>
      }
    >
      {recent.length === 0 && <p class="empty">{t('scores.none')}</p>}
      {recent.map((entry) => (
        <Button class="item score" onPick={() => openReplay(app)(entry)}>
          <ScoreLine entry={entry} heading={entry.title ?? t(`mode.${entry.mode}`)} showsDate />
        </Button>
      ))}
    </Panel>
  );
}
