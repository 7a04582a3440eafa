import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Maze } from '../../maze/maze';
import { OWN_MAZE } from '../../records/own-mazes';
import { rankingOfMaze } from '../../records/tables';
import { savedMazeOf, type OwnMaze } from '../../workshop/library';
import { useApp } from '../app-context';
import { mazeName } from '../maze-name';
import { Button } from '../widgets/button';
import { Icon } from '../widgets/icon';
import { Thumbnail } from '../widgets/thumbnail';
import { describeBest } from './own-scores';

export const CARDS_PER_PAGE = 10;

interface Props {
  own: OwnMaze;
  /** With the saved maze, or `null` if it is damaged. */
  onPick(maze: Maze | null): void;
  /** What a damaged one says. */
  ifDamaged?: string;
}

export function MazeCard({ own, onPick, ifDamaged }: Props): JSX.Element {
  const app = useApp();
  const { t, store } = app;
  const maze = useMemo(() => savedMazeOf(own), [own.saved, own.draft]);
  const ranking = useMemo(() => maze && rankingOfMaze(maze), [maze]);
  if (!maze || !ranking) {
    return (
      <Button class="item card" onPick={() => onPick(null)}>
        <Icon name="cross" /> {ifDamaged ?? t('problem.mazeUnreadable')}
      </Button>
    );
  }
  return (
    <Button class="item card" onPick={() => onPick(maze)}>
      <Thumbnail maze={maze} />
      <bdi class="one-line">{mazeName(t, maze)}</bdi>
      <small>
        {store.stateOf(OWN_MAZE, own.id) === 'failed'
          ? t('saving.mark')
          : own.draft
            ? t('workshop.unsaved')
            : describeBest(app, ranking)}
      </small>
    </Button>
  );
}
