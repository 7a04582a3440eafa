import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Maze } from '../../maze/maze';
import type { Brush } from '../../view/paint/easel';
import { paintThumbnail } from '../../view/paint/thumbnail';
import { useApp } from '../app-context';
import { watchDeviceSize } from './device-size';

export function Thumbnail({ maze }: { maze: Maze }): JSX.Element {
  return <canvas class="thumbnail" ref={useThumbnail(maze)} />;
}

/** Keeps a canvas painted with the whole maze. `paintOver` is handed a brush that measures in tiles. */
export function useThumbnail(
  maze: Maze,
  paintOver?: (brush: Brush) => void,
): RefObject<HTMLCanvasElement | null> {
  const app = useApp();
  const { highContrast } = app.preferences.value;
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current!;
    return watchDeviceSize(app, canvas, (size) => {
      const brush = Object.assign(canvas, size).getContext('2d')!;
      paintThumbnail(brush, maze, highContrast);
      paintOver?.(brush);
    });
  }, [maze, paintOver, highContrast]);
  return element;
}
