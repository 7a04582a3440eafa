import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/app';
import { MODES } from '../../modes/registry';
import type { Run } from '../../play/run';
import {
  datesOf,
  hasScores,
  linesOf,
  recentGames,
  TABLE_LENGTH,
  tableFor,
  tableName,
  type TableLine,
} from '../../records/scores';
import { REPLAY_EXTENSION } from '../../runs/replay-file';
import { useApp } from '../app-context';
import { gameTitle } from '../game-title';
import { tellLoadFailed } from '../open-lazily';
import { askToNameFriend } from '../replays/friend';
import { useToday } from '../use-today';
import { Button } from '../widgets/button';
import { Empty } from '../widgets/empty';
import { Pager, usePages } from '../widgets/pager';
import { Panel } from '../widgets/panel';
import { DifficultyStepper } from '../widgets/setting';
import { Stepper } from '../widgets/stepper';
import { writtenDate } from '../written-date';
import { ScoreLine, ScoreTable } from './score-table';
import { askToSign } from './signing';

const TABLES = Object.values(MODES).flatMap(({ tables, dateOf }) =>
  tables.map((table) => ({ ...table, isDated: dateOf !== undefined })),
);
const RECENT_PER_PAGE = 6;

const openReplay =
  (app: App, table?: string) =>
  (entry: { id: string; rank?: number | null }): void =>
    void import('../replays/open').then(
      ({ openShelvedReplay }) =>
        openShelvedReplay(
          app,
          entry.id,
          table && entry.rank === null ? { table, id: entry.id } : null,
        ),
      () => tellLoadFailed(app),
    );

/** A table has more than one page only with friends' scores, or once a backup has been merged into it. */
const useTablePages = (table: string) => usePages(linesOf(useApp().store, table), TABLE_LENGTH);

export function Scores(): JSX.Element {
  const app = useApp();
  const { t, store, screens, preferences } = app;
  const [tableAt, setTableAt] = useState(0);
  const [difficulty, setDifficulty] = useState(store.profile.value.settings.difficulty);
  const today = useToday();
  const [pickedDate, setDate] = useState<string>();
  const tables = TABLES.filter((it) => !it.isClosed || hasScores(store, it.name));
  const { name, isDated, isClosed } = tables[tableAt]!;
  const dates = [...new Set([...datesOf(store, name), ...(isClosed ? [] : [today])])].sort();
  const usualDate = isClosed ? dates.at(-1) : today;
  const date = isDated ? (dates.find((it) => it === pickedDate) ?? usualDate) : undefined;
  const table = tableName(name, difficulty, date);
  const [page, pager] = useTablePages(table);
  return (
    <Panel
      title={t('scores.title')}
      class="broad"
      actions={
        <>
          {date && (
            <Pager<string>
              label={t('scores.date')}
              value={date}
              options={dates}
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
        options={[...tables.keys()]}
        describe={(at) => t(tables[at]!.title)}
        onChange={setTableAt}
      />
      <DifficultyStepper value={difficulty} onChange={setDifficulty} />
      <ScoreTable table={table} page={page} onPick={openReplay(app, table)} />
    </Panel>
  );
}

export function TableScreen({
  setup,
  heading,
}: {
  setup: Run['setup'];
  heading?: string;
}): JSX.Element {
  const { t } = useApp();
  return (
    <TablePanel
      table={tableFor(setup)}
      heading={heading && `${heading} · ${t(`difficulty.${setup.difficulty}`)}`}
    />
  );
}

interface TableProps {
  table: string;
  heading?: string;
  /** Above the table, and beside its buttons. */
  children?: ComponentChildren;
  actions?: ComponentChildren;
}

export function TablePanel({ table, heading, children, actions }: TableProps): JSX.Element {
  const app = useApp();
  const [page, pager] = useTablePages(table);
  return (
    <Panel
      title={app.t('scores.title')}
      class="broad"
      actions={
        <>
          {pager}
          {actions}
          <RenameButton table={table} />
        </>
      }
    >
      {heading && <h2>{heading}</h2>}
      {children}
      <ScoreTable table={table} page={page} onPick={openReplay(app, table)} />
    </Panel>
  );
}

function RenameButton({ table }: { table: string }): JSX.Element | null {
  const { t, store, screens } = useApp();
  if (linesOf(store, table).length === 0) return null;
  return (
    <Button onPick={() => screens.open('rename', <Rename table={table} />)}>
      {t('signing.rename')}
    </Button>
  );
}

function Rename({ table }: { table: string }): JSX.Element {
  const app = useApp();
  const [page, pager] = useTablePages(table);
  const rename = (entry: TableLine): void =>
    entry.rank === null
      ? askToNameFriend(app, { table, id: entry.id })
      : askToSign(app, table, entry);
  return (
    <Panel title={app.t('signing.which')} class="broad" actions={pager}>
      <ScoreTable table={table} page={page} onPick={rename} />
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
      {recent.length === 0 && <Empty>{t('scores.none')}</Empty>}
      {recent.map((entry) => (
        <Button class="item score" onPick={() => openReplay(app)(entry)}>
          <ScoreLine
            entry={entry}
            heading={entry.title ?? gameTitle(t, entry.mode, entry.night)}
            showsDate
          />
        </Button>
      ))}
    </Panel>
  );
}
