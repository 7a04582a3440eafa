import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Maze } from '../../maze/maze';
import { paintThumbnail } from '../../view/paint/thumbnail';
import { useApp } from '../app-context';
import { watchDeviceSize } from './device-size';

export function Thumbnail({ maze }: { maze: Maze }): JSX.Element {
  const app = useApp();
  const { highContrast } = app.preferences.value;
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current!;
    return watchDeviceSize(app, canvas, (size) => {
      paintThumbnail(Object.assign(canvas, size).getContext('2d')!, maze, highContrast);
    });
  }, [maze, highContrast]);
  return <canvas class="thumbnail" ref={element} />;
}
