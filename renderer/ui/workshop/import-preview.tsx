import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { checkMaze } from '../../maze/check';
import { isLacking, type Completion } from '../../maze/complete';
import type { Maze } from '../../maze/maze';
import type { Problem } from '../../maze/problem';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { MazePreview } from '../widgets/maze-preview';
import { Panel } from '../widgets/panel';
import { ProblemList } from '../widgets/problem-list';

interface Props {
  title: string;
  /** Makes the maze, completed or as drawn. It is asked again only when it is another function. */
  read(completes: boolean): Completion & { notes?: Problem[]; unplaced?: Problem[] };
  onDone(maze: Maze): void;
  /** Beside the preview, where the remarks otherwise are. */
  children?: ComponentChildren;
}

/** A maze on its way in, with the offer to add what it lacks. */
export function ImportPreview({ title, read, onDone, children }: Props): JSX.Element {
  const { t } = useApp();
  const [completes, setCompletes] = useState(false);
  const result = useMemo(() => read(completes), [read, completes]);
  const { maze, changes, obstacles, notes = [], unplaced = [] } = result;
  const problems = useMemo(() => [...obstacles, ...checkMaze(maze)], [result]);
  const marked = useMemo(() => [...problems, ...unplaced], [problems]);
  const isOffered = useMemo(() => completes || isLacking(maze, problems), [problems]);
  const isIdle = completes && changes.length + obstacles.length === 0;
  const done: Problem[] = isIdle ? [{ key: 'problem.addedNothing' }] : changes;
  const remarks = <ProblemList problems={problems} notes={[...done, ...notes, ...unplaced]} />;

  return (
    <Panel
      title={title}
      class="broad"
      backLabel={t('menu.cancel')}
      actions={
        <>
          {/* Two items, as the second half of a double press would undo one that took turns. */}
          {isOffered && (
            <>
              <Button
                isFirst={problems.length > 0}
                isLocked={completes}
                onPick={() => setCompletes(true)}
              >
                {t('importing.complete')}
              </Button>
              <Button isLocked={!completes} onPick={() => setCompletes(false)}>
                {t('importing.undo')}
              </Button>
            </>
          )}
          <Button isFirst={!isOffered || problems.length === 0} onPick={() => onDone(maze)}>
            {t('importing.import')}
          </Button>
        </>
      }
    >
      <div class="beside even">
        <div class="preview">
          <MazePreview maze={maze} label={t('importing.preview')} problems={marked} />
          {children && remarks}
        </div>
        {children ?? remarks}
      </div>
    </Panel>
  );
}
