import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { mazeSetup, runOf } from '../../play/run';
import { writeMazeFile, type MazeFormat } from '../../formats/maze-file';
import { toShareCode } from '../../formats/share-code';
import { checkMaze } from '../../maze/check';
import { hasRelief, type Maze } from '../../maze/maze';
import { OWN_MAZE, type StoredMaze } from '../../records/own-mazes';
import { deleteMaze, mazeOf } from '../../workshop/library';
import { useApp } from '../app-context';
import { exportFile } from '../export-file';
import { mazeName } from '../maze-name';
import { play } from '../screens/game';
import { TableScreen } from '../screens/scores';
import { tellProblems } from '../tell';
import { BuildChoice } from '../widgets/build-choice';
import { Button } from '../widgets/button';
import { MazePreview } from '../widgets/maze-preview';
import { Panel } from '../widgets/panel';
import { ProblemList } from '../widgets/problem-list';
import { useTune } from '../widgets/use-tune';
import { edit } from './editor';

const FORMATS: MazeFormat[] = ['hmaze', 'lay', 'tmx', 'tmj'];

export function MazeMenu({ id }: { id: string }): JSX.Element {
  const app = useApp();
  const { t, screens, store, platform, notices } = app;
  const { settings } = store.profile.value;
  // Another window may do away with it while this is open.
  const lastSeen = useRef<StoredMaze>(undefined);
  const own = (lastSeen.current = store.get(OWN_MAZE, id) ?? lastSeen.current!);
  const maze = useMemo(() => mazeOf(own)!, [own.saved, own.draft]);
  const problems = useMemo(() => checkMaze(maze), [maze]);
  const [problem] = problems;
  const setup = mazeSetup(maze, settings.difficulty);
  useTune('title');

  const copy = (): void =>
    void platform.copyText(toShareCode(maze)).then(
      () => notices.post((say) => say('workshop.copied')),
      () => notices.post((say) => say('workshop.noClipboard')),
    );
  const remove = (): void => {
    screens.close();
    deleteMaze(store, id);
  };

  return (
    <Panel title={t('workshop.title')} class="broad">
      <div class="beside">
        <div class="preview">
          <MazePreview maze={maze} label={mazeName(t, maze)} problems={problems} />
          <bdi class="one-line">
            {maze.author
              ? t('workshop.by', { name: mazeName(t, maze), author: maze.author })
              : mazeName(t, maze)}
          </bdi>
          {problem && <ProblemList problems={problems} />}
        </div>
        <div class="list">
          <div class="row">
            <Button isLocked={Boolean(problem)} onPick={() => play(app, runOf(setup))}>
              {t('title.play')}
            </Button>
            <Button isLocked={Boolean(problem)} onPick={() => play(app, runOf(setup, 'practice'))}>
              {t('mode.practice')}
            </Button>
          </div>
          {hasRelief(maze) && <BuildChoice seat={0} />}
          <Button isFirst={Boolean(problem)} onPick={() => edit(app, id, maze)}>
            {t('workshop.edit')}
          </Button>
          <Button onPick={() => screens.open('scores', <TableScreen setup={setup} />)}>
            {t('scores.title')}
          </Button>
          <Button onPick={copy}>{t('workshop.copy')}</Button>
          <Button onPick={() => screens.open('export', <Export maze={maze} />)}>
            {t('workshop.export')}
          </Button>
          <Button onPick={remove}>{t('workshop.delete')}</Button>
        </div>
      </div>
    </Panel>
  );
}

function Export({ maze }: { maze: Maze }): JSX.Element {
  const app = useApp();
  const { t } = app;
  async function save(format: MazeFormat): Promise<void> {
    const { bytes, dropped, pictures } = writeMazeFile(maze, format);
    const isSaved = await exportFile(app, `${maze.name}.${format}`, bytes);
    if (isSaved && pictures) await exportFile(app, pictures.name, pictures.bytes);
    if (isSaved && dropped.length > 0)
      tellProblems(app, t('workshop.dropped'), t(`format.${format}`), dropped);
  }
  return (
    <Panel title={t('workshop.export')}>
      {FORMATS.map((format) => (
        <Button onPick={() => void save(format)}>{t(`format.${format}`)}</Button>
      ))}
    </Panel>
  );
}
