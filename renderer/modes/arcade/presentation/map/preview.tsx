import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Maze } from '../../../../maze/maze';
import { useApp } from '../../../../ui/app-context';
import { Thumbnail } from '../../../../ui/widgets/thumbnail';
import { paintThumbnail } from '../../../../view/paint/thumbnail';

/** Width over height. Outside these, a whole maze would be a sliver on the card. */
const SHAPES = { tallest: 0.7, widest: 2.6 };
const PIXELS_A_TILE = 16;

export function Preview({ maze }: { maze: Maze }): JSX.Element {
  const shape = maze.width / maze.height;
  const isLong = shape < SHAPES.tallest || shape > SHAPES.widest;
  return isLong ? <Panorama maze={maze} /> : <Thumbnail maze={maze} />;
}

/** The style sheet fills the card with a part of it, and pans from end to end. */
function Panorama({ maze }: { maze: Maze }): JSX.Element {
  const { highContrast } = useApp().preferences.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const size = { width: maze.width * PIXELS_A_TILE, height: maze.height * PIXELS_A_TILE };
    paintThumbnail(Object.assign(canvas.current!, size).getContext('2d')!, maze, highContrast);
  }, [maze, highContrast]);
  return <canvas class="thumbnail panorama" ref={canvas} />;
}
