import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { App } from '../../app/app';
import type { Translate } from '../../text/translator';
import {
  deletedMazes,
  deleteMaze,
  nextToGo,
  savedMazeOf,
  undoDelete,
  type OwnMaze,
} from '../../workshop/library';
import { useApp } from '../app-context';
import { mazeName } from '../maze-name';
import { Button } from '../widgets/button';
import { confirm } from '../widgets/confirm';
import { usePages } from '../widgets/pager';
import { Panel } from '../widgets/panel';
import { CARDS_PER_PAGE, MazeCard } from './maze-card';

function nameOf(t: Translate, own: OwnMaze): string {
  const maze = savedMazeOf(own);
  return maze ? mazeName(t, maze) : t('problem.mazeUnreadable');
}

/** At once, unless the bin is full. `leave` closes whatever was showing the maze. */
export function askToDelete(app: App, id: string, leave?: () => void): void {
  const { t, store } = app;
  const doomed = nextToGo(store);
  const onYes = (): void => {
    leave?.();
    deleteMaze(store, id, doomed);
  };
  if (!doomed) return onYes();
  confirm(app, {
    title: t('bin.full'),
    detail: t('bin.full.about', { name: nameOf(t, doomed) }),
    yes: t('workshop.delete'),
    onYes,
  });
}

export function UndoDelete({ own }: { own: OwnMaze }): JSX.Element {
  const { t, store } = useApp();
  const name = useMemo(() => nameOf(t, own), [t, own.saved, own.draft]);
  return (
    <Button class="item undo-delete" onPick={() => undoDelete(store, own)}>
      <span class="one-line">{t('workshop.undoDelete', { name })}</span>
    </Button>
  );
}

export function Bin(): JSX.Element {
  const { t, store, screens } = useApp();
  const [page, pager] = usePages(deletedMazes(store), CARDS_PER_PAGE);
  const bringBack = (own: OwnMaze): void => {
    undoDelete(store, own);
    screens.close();
  };
  return (
    <Panel title={t('bin.title')} class="broad" actions={pager}>
      <p class="aside">{t('bin.pick')}</p>
      <div class="cards">
        {page.map((own) => (
          <MazeCard key={own.id} own={own} onPick={() => bringBack(own)} />
        ))}
      </div>
    </Panel>
  );
}
