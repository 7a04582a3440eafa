import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/app';
import { MODES } from '../../modes/registry';
import type { Run } from '../../play/run';
import {
  datesOf,
  recentGames,
  TABLE_LENGTH,
  tableFor,
  tableName,
  tableOf,
} from '../../records/scores';
import { DIFFICULTIES, type Difficulty } from '../../rules/tuning';
import { REPLAY_EXTENSION } from '../../runs/replay-file';
import { useApp } from '../app-context';
import { tellLoadFailed } from '../open-lazily';
import { useToday } from '../use-today';
import { Button } from '../widgets/button';
import { usePages } from '../widgets/pager';
import { Panel } from '../widgets/panel';
import { Stepper } from '../widgets/stepper';
import { ScoreLine, ScoreTable, writtenDate } from './score-table';
import { askToSign } from './signing';

const TABLES = Object.values(MODES).flatMap(({ tables, dateOf }) =>
  tables.map((table) => ({ ...table, isDated: dateOf !== undefined })),
);
const RECENT_PER_PAGE = 6;

const openReplay =
  (app: App) =>
  (entry: { id: string }): void =>
    void import('../replays/open').then(
      ({ openShelvedReplay }) => openShelvedReplay(app, entry.id),
      () => tellLoadFailed(app),
    );

/** A table has more than one page only once a backup has been merged into it. */
const useTablePages = (table: string) => usePages(tableOf(useApp().store, table), TABLE_LENGTH);

export function Scores(): JSX.Element {
  const app = useApp();
  const { t, store, screens, preferences } = app;
  const [tableAt, setTableAt] = useState(0);
  const [difficulty, setDifficulty] = useState(store.profile.value.settings.difficulty);
  const today = useToday();
  const [pickedDate, setDate] = useState<string>();
  const { name, isDated } = TABLES[tableAt]!;
  const date = isDated ? (pickedDate ?? today) : undefined;
  const table = tableName(name, difficulty, date);
  const [page, pager] = useTablePages(table);
  return (
    <Panel
      title={t('scores.title')}
      class="broad"
      actions={
        <>
          {date && (
            <Stepper<string>
              label={t('scores.date')}
              value={date}
              options={[...new Set([...datesOf(store, name), today, date])].sort()}
              describe={(day) => writtenDate(day, preferences.value.language)}
              onChange={setDate}
            />
          )}
          {pager}
          <RenameButton table={table} />
          <Button onPick={() => screens.open('recent', <Recent />)}>{t('replay.recent')}</Button>
        </>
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
      <ScoreTable table={table} page={page} onPick={openReplay(app)} />
    </Panel>
  );
}

export function TableScreen({ setup }: { setup: Run['setup'] }): JSX.Element {
  const app = useApp();
  const table = tableFor(setup);
  const [page, pager] = useTablePages(table);
  return (
    <Panel
      title={app.t('scores.title')}
      class="broad"
      actions={
        <>
          {pager}
          <RenameButton table={table} />
        </>
      }
    >
      <ScoreTable table={table} page={page} onPick={openReplay(app)} />
    </Panel>
  );
}

function RenameButton({ table }: { table: string }): JSX.Element | null {
  const { t, store, screens } = useApp();
  if (tableOf(store, table).length === 0) return null;
  return (
    <Button onPick={() => screens.open('rename', <Rename table={table} />)}>
      {t('signing.rename')}
    </Button>
  );
}

function Rename({ table }: { table: string }): JSX.Element {
  const app = useApp();
  const [page, pager] = useTablePages(table);
  return (
    <Panel title={app.t('signing.which')} class="broad" actions={pager}>
      <ScoreTable table={table} page={page} onPick={(entry) => askToSign(app, table, entry)} />
    </Panel>
  );
}

function Recent(): JSX.Element {
  const app = useApp();
  const { t, store, platform } = app;
  const [recent, pager] = usePages(recentGames(store), RECENT_PER_PAGE);
  return (
    <Panel
      title={t('replay.recent')}
      class="wide"
      actions={
        <>
          <Button onPick={() => platform.chooseFile([REPLAY_EXTENSION])}>
            {t('workshop.open')}
          </Button>
          {pager}
        </>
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
