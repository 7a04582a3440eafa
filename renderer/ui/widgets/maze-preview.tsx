import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Maze } from '../../maze/maze';
import type { Problem } from '../../maze/problem';
import { isShownWhole } from '../../view/framing';
import type { Brush } from '../../view/paint/easel';
import { paintProblems } from '../../view/paint/marks';
import { MazeCanvas } from './maze-canvas';
import { useThumbnail } from './thumbnail';

/** However small the tiles, no more crosses than this would fit across the maze. */
const CROSSES_ACROSS = 32;

interface Props {
  maze: Maze;
  label: string;
  problems?: Problem[];
}

/** The whole maze however big, with a cross on each problem. */
export function MazePreview({ maze, label, problems = [] }: Props): JSX.Element {
  if (!isShownWhole(maze)) return <Overview maze={maze} label={label} problems={problems} />;
  const places = problems.flatMap(({ at }) => at ?? []);
  return (
    <MazeCanvas
      maze={maze}
      label={label}
      paintOver={(brush, area) => paintProblems(brush, area, places)}
    />
  );
}

function Overview({ maze, label, problems }: Required<Props>): JSX.Element {
  const paintOver = useCallback(
    (brush: Brush) => paintCrosses(brush, maze, problems),
    [maze, problems],
  );
  return (
    <div class="maze-canvas" role="img" aria-label={label}>
      <canvas ref={useThumbnail(maze, paintOver)} />
    </div>
  );
}

/** Problems that would share a cross are given one. */
function paintCrosses(brush: Brush, maze: Maze, problems: Problem[]): void {
  const span = Math.max(maze.width, maze.height) / CROSSES_ACROSS;
  const byCell = new Map(
    problems
      .flatMap(({ at }) => at ?? [])
      .map(({ x, y }) => [
        `${Math.floor(x / span)},${Math.floor(y / span)}`,
        { x: (x + 0.5) / span - 0.5, y: (y + 0.5) / span - 0.5 },
      ]),
  );
  const side = CROSSES_ACROSS + 2;
  brush.scale(span, span);
  paintProblems(brush, { x: -1, y: -1, width: side, height: side }, [...byCell.values()]);
}
