import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Maze } from '../../maze/maze';
import type { Problem } from '../../maze/problem';
import { isShownWhole } from '../../view/framing';
import { paintProblems } from '../../view/paint/marks';
import { paintThumbnail } from '../../view/paint/thumbnail';
import { useApp } from '../app-context';
import { watchDeviceSize } from './device-size';
import { MazeCanvas } from './maze-canvas';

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
  const app = useApp();
  const { highContrast } = app.preferences.value;
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current!;
    return watchDeviceSize(app, canvas, (size) => {
      const brush = Object.assign(canvas, size).getContext('2d')!;
      paintThumbnail(brush, maze, highContrast);
      // The brush is left measuring in tiles. Problems that would share a cross are given one.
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
    });
  }, [maze, problems, highContrast]);
  return (
    <div class="maze-canvas" role="img" aria-label={label}>
      <canvas ref={element} />
    </div>
  );
}
