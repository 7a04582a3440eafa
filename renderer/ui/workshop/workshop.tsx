import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { mazeSetup } from '../../play/run';
import { tableFor } from '../../records/scores';
import { bestScore } from '../../records/scores';
import { MAZE_EXTENSIONS } from '../../formats/maze-file';
import { TILESET_EXTENSIONS } from '../../platform/tiled-files';
import { OWN_MAZE } from '../../records/own-mazes';
import { starterMaze } from '../../workshop/edits';
import {
  deletedMazes,
  deleteMaze,
  mazeOf,
  myMazes,
  undoDelete,
  type OwnMaze,
} from '../../workshop/library';
import { useApp, useIsOnTop } from '../app-context';
import { mazeName } from '../maze-name';
import { Button } from '../widgets/button';
import { Icon } from '../widgets/icon';
import { Panel } from '../widgets/panel';
import { usePages } from '../widgets/pager';
import { Thumbnail } from '../widgets/thumbnail';
import { useTune } from '../widgets/use-tune';
import { edit } from './editor';
import { Generator } from './generator';
import { importShareCode } from './import';
import { MazeMenu } from './maze-menu';

const PER_PAGE = 10;

export function Workshop(): JSX.Element {
  const app = useApp();
  const { t, screens, store, platform, notices } = app;
  const mazes = myMazes(store);
  const [page, pager] = usePages(mazes, PER_PAGE);
  const isOnTop = useIsOnTop();
  useTune('title');

  useEffect(() => {
    const paste = ({ clipboardData }: ClipboardEvent): void =>
      importShareCode(app, clipboardData?.getData('text') ?? '');
    if (isOnTop) addEventListener('paste', paste);
    return () => removeEventListener('paste', paste);
  }, [isOnTop]);
  const pasteCode = (): void =>
    void platform.pasteText().then(
      (text) => importShareCode(app, text),
      () => notices.post((say) => say('workshop.noClipboard')),
    );

  return (
    <Panel
      title={t('workshop.title')}
      class="broad"
      actions={
        <>
          {deletedMazes(store).length > 0 && (
            <Button onPick={() => undoDelete(store)}>{t('workshop.undoDelete')}</Button>
          )}
          {pager}
        </>
      }
    >
      <div class="row">
        <Button onPick={() => edit(app, crypto.randomUUID(), starterMaze(t('workshop.untitled')))}>
          {t('workshop.new')}
        </Button>
        <Button onPick={() => screens.open('generator', <Generator />)}>
          {t('workshop.generate')}
        </Button>
        <Button onPick={() => platform.chooseFile([...MAZE_EXTENSIONS, ...TILESET_EXTENSIONS])}>
          {t('workshop.open')}
        </Button>
        <Button onPick={pasteCode}>{t('workshop.paste')}</Button>
      </div>
      <h2>{t('workshop.mine')}</h2>
      {mazes.length === 0 && <p class="empty">{t('workshop.none')}</p>}
      <div class="cards">
        {page.map((own) => (
          <MazeCard key={own.id} own={own} />
        ))}
      </div>
    </Panel>
  );
}

function MazeCard({ own }: { own: OwnMaze }): JSX.Element {
  const { t, screens, store } = useApp();
  const { difficulty } = store.profile.value.settings;
  const maze = useMemo(() => mazeOf(own), [own.saved, own.draft]);
  const table = useMemo(() => maze && tableFor(mazeSetup(maze, difficulty)), [maze, difficulty]);
  if (!maze || !table) {
    return (
      <Button class="item card" onPick={() => deleteMaze(store, own.id)}>
        <Icon name="cross" /> {t('workshop.damaged')}
      </Button>
    );
  }
  const best = bestScore(store, table);
  return (
    <Button class="item card" onPick={() => screens.open('maze', <MazeMenu id={own.id} />)}>
      <Thumbnail maze={maze} />
      <bdi class="one-line">{mazeName(t, maze)}</bdi>
      <small>
        {store.stateOf(OWN_MAZE, own.id) === 'failed'
          ? t('saving.mark')
          : own.draft
            ? t('workshop.unsaved')
            : best > 0
              ? t('workshop.best', { score: best })
              : t('workshop.unplayed')}
      </small>
    </Button>
  );
}
