import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { mazeSetup, runOf } from '../../play/run';
import { writeMazeFile, type MazeFormat } from '../../formats/maze-file';
import { toShareCode } from '../../formats/share-code';
import { checkMaze } from '../../maze/check';
import { hasRelief, type Maze } from '../../maze/maze';
import { OWN_MAZE, type StoredMaze } from '../../records/own-mazes';
import { rankingOfMaze } from '../../records/tables';
import { ALL_MODES, type ModeName } from '../../runs/catalogue';
import { mazeOf, savedMazeOf } from '../../workshop/library';
import { useApp } from '../app-context';
import { exportFile } from '../export-file';
import { withPresentation } from '../load-presentation';
import { mazeName } from '../maze-name';
import { play } from '../screens/game';
import { tellProblems } from '../tell';
import { BuildChoice } from '../widgets/build-choice';
import { Button } from '../widgets/button';
import { MazePreview } from '../widgets/maze-preview';
import { Panel } from '../widgets/panel';
import { ProblemList } from '../widgets/problem-list';
import { Stepper } from '../widgets/stepper';
import { useTune } from '../widgets/use-tune';
import { askToDelete } from './bin';
import { edit } from './editor';
import { OwnScores } from './own-scores';

const CONTESTS = ALL_MODES.filter(({ contest, offer }) => contest && offer.takesMaze);
const FORMATS: MazeFormat[] = ['hmaze', 'lay', 'txt', 'tmx', 'tmj'];
const VERSIONS = ['saved', 'draft'] as const;
type Version = (typeof VERSIONS)[number];

export function MazeMenu({ id }: { id: string }): JSX.Element {
  const app = useApp();
  const { t, screens, store, platform, notices } = app;
  const { settings } = store.profile.value;
  // Another window may do away with it while this is open.
  const lastSeen = useRef<StoredMaze>(undefined);
  const own = (lastSeen.current = store.get(OWN_MAZE, id) ?? lastSeen.current!);
  const [version, setVersion] = useState<Version>('saved');
  const maze = useMemo(
    () => (version === 'saved' ? savedMazeOf(own) : mazeOf(own))!,
    [own.saved, own.draft, version],
  );
  const problems = useMemo(() => checkMaze(maze), [maze]);
  const [problem] = problems;
  const setup = mazeSetup(maze, settings.difficulty);
  useTune('title');

  const playContest = (mode: ModeName): void =>
    withPresentation(app, mode, ({ open }) => open(app, (...game) => play(app, ...game), maze));
  const copy = (): void =>
    void platform.copyText(toShareCode(maze)).then(
      () => notices.post((say) => say('workshop.copied')),
      () => notices.post((say) => say('workshop.noClipboard')),
    );

  return (
    <Panel
      title={t('workshop.title')}
      class="broad"
      actions={
        own.saved &&
        own.draft && (
          <Stepper<Version>
            label={t('workshop.version')}
            value={version}
            options={VERSIONS}
            describe={(it) => t(`workshop.version.${it}`)}
            onChange={setVersion}
          />
        )
      }
    >
      <div class="beside">
        <div class="preview">
          <h2 class="one-line">
            <bdi>
              {maze.author
                ? t('workshop.by', { name: mazeName(t, maze), author: maze.author })
                : mazeName(t, maze)}
            </bdi>
          </h2>
          <MazePreview maze={maze} label={mazeName(t, maze)} problems={problems} />
          {problem && <ProblemList problems={problems} />}
        </div>
        <div class="list">
          <Button isLocked={Boolean(problem)} onPick={() => play(app, runOf(setup))}>
            {t('title.play')}
          </Button>
          <div class="row">
            <Button isLocked={Boolean(problem)} onPick={() => play(app, runOf(setup, 'practice'))}>
              {t('mode.practice')}
            </Button>
            {CONTESTS.map(({ name }) => (
              <Button isLocked={Boolean(problem)} onPick={() => playContest(name)}>
                {t(`mode.${name}`)}
              </Button>
            ))}
          </div>
          {hasRelief(maze) && <BuildChoice seat={0} />}
          <Button isFirst={Boolean(problem)} onPick={() => edit(app, id, mazeOf(own)!)}>
            {t(own.saved && own.draft ? 'workshop.editDraft' : 'workshop.edit')}
          </Button>
          <Button
            onPick={() =>
              screens.open('scores', <OwnScores own={own} ranking={rankingOfMaze(maze)} />)
            }
          >
            {t('scores.title')}
          </Button>
          <Button onPick={copy}>{t('workshop.copy')}</Button>
          <div class="row">
            <Button onPick={() => screens.open('export', <Export maze={maze} />)}>
              {t('workshop.export')}
            </Button>
            <Button onPick={() => askToDelete(app, id, () => screens.close())}>
              {t('workshop.delete')}
            </Button>
          </div>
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
