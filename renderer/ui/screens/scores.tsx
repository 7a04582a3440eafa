import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/app';
import { MODES } from '../../modes/registry';
import type { Run } from '../../play/run';
import { tableFor, tableName } from '../../records/scores';
import { DIFFICULTIES, type Difficulty } from '../../rules/tuning';
import { REPLAY_EXTENSION } from '../../runs/replay-file';
import { useApp } from '../app-context';
import { tellLoadFailed } from '../open-lazily';
import { Button } from '../widgets/button';
import { Panel } from '../widgets/panel';
import { Stepper } from '../widgets/stepper';
import { ScoreLine, ScoreTable } from './score-table';

const TABLES = Object.values(MODES).flatMap(({ tables }) => tables);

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
  const [tableAt, setTableAt] = useState(0);
  const [difficulty, setDifficulty] = useState(store.profile.value.settings.difficulty);
  return (
    <Panel
      title={t('scores.title')}
      class="broad"
      actions={
        <Button onPick={() => screens.open('recent', <Recent />)}>{t('replay.recent')}</Button>
      }
    >
      <Stepper<number>
        label={t('scores.mode')}
        value={tableAt}
        options={[...TABLES.keys()]}
        describe={(at) => t(TABLES[at]!.title)}
        onChange={setTableAt}
      />
      <Stepper<Difficulty>
        label={t('setting.difficulty')}
        value={difficulty}
        options={DIFFICULTIES}
        describe={(level) => t(`difficulty.${level}`)}
        onChange={setDifficulty}
      />
      <ScoreTable table={tableName(TABLES[tableAt]!.name, difficulty)} onPick={openReplay(app)} />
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
