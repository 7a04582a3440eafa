import type { JSX } from 'preact';
import { MAZE_EXTENSIONS } from '../../formats/maze-file';
import { PACK_EXTENSION } from '../../formats/pack-file';
import { TILESET_EXTENSIONS } from '../../platform/tiled-files';
import { starterMaze } from '../../workshop/edits';
import { deletedMazes, myMazes } from '../../workshop/library';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { Empty } from '../widgets/empty';
import { Panel } from '../widgets/panel';
import { usePages } from '../widgets/pager';
import { usePaste } from '../widgets/use-paste';
import { useTune } from '../widgets/use-tune';
import { askToDelete, Bin, UndoDelete } from './bin';
import { edit } from './editor';
import { Generator } from './generator';
import { importShareCode } from './import';
import { Lab } from './lab';
import { CARDS_PER_PAGE, MazeCard } from './maze-card';
import { MazeMenu } from './maze-menu';
import { Packs } from './packs/packs';

export function Workshop(): JSX.Element {
  const app = useApp();
  const { t, screens, store, platform } = app;
  const mazes = myMazes(store);
  const [page, pager] = usePages(mazes, CARDS_PER_PAGE);
  const [lastDeleted] = deletedMazes(store);
  const pasteCode = usePaste((text) => importShareCode(app, text));
  useTune('title');

  return (
    <Panel
      title={t('workshop.title')}
      class="broad"
      actions={
        <>
          {lastDeleted && <UndoDelete own={lastDeleted} />}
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
        <Button
          onPick={() =>
            platform.chooseFile([...MAZE_EXTENSIONS, ...TILESET_EXTENSIONS, PACK_EXTENSION])
          }
        >
          {t('workshop.open')}
        </Button>
        <Button onPick={pasteCode}>{t('workshop.paste')}</Button>
      </div>
      <div class="shelves">
        <h2>{t('workshop.mine')}</h2>
        <Button onPick={() => screens.open('packs', <Packs />)}>{t('packs.title')}</Button>
        <Button onPick={() => screens.open('lab', <Lab />)}>{t('lab.title')}</Button>
        {lastDeleted && (
          <Button onPick={() => screens.open('bin', <Bin />)}>{t('bin.title')}</Button>
        )}
      </div>
      {mazes.length === 0 && <Empty>{t('workshop.none')}</Empty>}
      <div class="cards">
        {page.map((own) => (
          <MazeCard
            key={own.id}
            own={own}
            ifDamaged={t('workshop.damaged')}
            onPick={(maze) =>
              maze ? screens.open('maze', <MazeMenu id={own.id} />) : askToDelete(app, own.id)
            }
          />
        ))}
      </div>
    </Panel>
  );
}
