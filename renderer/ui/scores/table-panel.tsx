/** One ranking's table on the difficulty that is picked, with all that can be done to its lines. */
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/app';
import { friendsOn, linesOf, TABLE_LENGTH, type TableLine } from '../../records/scores';
import { tableName, type RankingId } from '../../records/tables';
import { DIFFICULTIES, type Difficulty } from '../../rules/tuning';
import { useApp } from '../app-context';
import { tellLoadFailed } from '../open-lazily';
import { askToNameFriend } from '../replays/friend';
import { Button } from '../widgets/button';
import { usePages } from '../widgets/pager';
import { Panel } from '../widgets/panel';
import { DifficultyStepper } from '../widgets/setting';
import { ScoreTable } from './score-table';
import { askToSign } from './signing';

export const openReplay =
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

interface Props {
  ranking: RankingId;
  date?: string;
  title?: string;
  heading?: string;
  /** Until the player picks one. If absent: the one that is played, unless only another has scores. */
  difficulty?: Difficulty;
  /** Above the table, and beside its buttons. */
  children?: ComponentChildren;
  actions?: ComponentChildren;
}

export function TablePanel(props: Props): JSX.Element {
  const { ranking, date, title, heading, children, actions } = props;
  const app = useApp();
  const { t, store } = app;
  const [picked, setDifficulty] = useState<Difficulty>();
  const tableOn = (level: Difficulty): string => tableName(ranking, level, date);
  const played = store.profile.value.settings.difficulty;
  const difficulty =
    picked ??
    props.difficulty ??
    [played, ...DIFFICULTIES.toReversed()].find((it) => linesOf(store, tableOn(it)).length > 0) ??
    played;
  const table = tableOn(difficulty);
  const [page, pager] = useTablePages(table);
  const elsewhere = DIFFICULTIES.flatMap((level) => {
    const count = level === difficulty ? 0 : friendsOn(store, tableOn(level)).length;
    return count > 0 ? t('friend.elsewhere', { count, difficulty: t(`difficulty.${level}`) }) : [];
  });
  return (
    <Panel
      title={title ?? t('scores.title')}
      class="broad top-ten"
      actions={
        <>
          {pager}
          <RenameButton table={table} />
          {actions}
        </>
      }
    >
      {heading && <h2>{heading}</h2>}
      {children}
      <DifficultyStepper value={difficulty} onChange={setDifficulty} />
      <ScoreTable table={table} page={page} onPick={openReplay(app, table)} />
      {elsewhere.length > 0 && <p class="aside friends-elsewhere">{elsewhere.join(' · ')}</p>}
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
