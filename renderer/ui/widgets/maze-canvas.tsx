import type { JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { canvasWipes, createCanvas, loadDrawings } from '../../art/raster';
import { keptInside, scrolls, TILE, type Maze, type Point, type Size } from '../../maze/maze';
import type { Area } from '../../maze/wall-outline';
import { centreOfView, marginOf, tileSizeFor } from '../../view/framing';
import { aim, paintGround } from '../../view/paint/ground';
import { FIGURE_DRAWINGS, paintFigures } from '../../view/paint/marks';
import { forEachTile, loadThemeArt, easelFor, type Brush } from '../../view/paint/easel';
import { paintSweet } from '../../view/paint/sweets';
import { useApp } from '../app-context';
import { watchDeviceSize } from './device-size';

/** In tiles: a maze that scrolls does so when the cursor comes this near the edge of the view. */
const SCROLL_MARGIN = 3;
const WHEEL_PIXELS_PER_TILE = 30;

/** `erase` is the right button going down. */
export type PointerAction = 'down' | 'erase' | 'move' | 'up';
const BY_BUTTON: Partial<Record<number, PointerAction>> = { 0: 'down', 2: 'erase' };

interface Props {
  maze: Maze;
  label: string;
  /** Leaves out sweets and figures. */
  isBare?: boolean;
  /** With these it can be focused, and is kept on the cursor. */
  cursor?: Point;
  onPoint?(at: Point, action: PointerAction): void;
  handle?: RefObject<HTMLDivElement | null>;
  /** Called on every render, to paint over the maze in tiles. */
  paintOver?(brush: Brush, area: Area): void;
}

/** A still maze, painted just as in play, for the screens that work on one. */
export function MazeCanvas({
  maze,
  label,
  isBare,
  cursor,
  onPoint,
  handle,
  paintOver,
}: Props): JSX.Element {
  const app = useApp();
  const { highContrast } = app.preferences.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  const [, setArtLoads] = useState(0);
  const loading = loadThemeArt(maze) ?? loadDrawings(FIGURE_DRAWINGS);
  useEffect(() => void loading?.then(() => setArtLoads((count) => count + 1)));
  useLayoutEffect(() => watchDeviceSize(app, canvas.current!, setSize), []);

  const tileSize = size ? tileSizeFor(maze, size) : 1;
  const shown = { width: (size?.width ?? 1) / tileSize, height: (size?.height ?? 1) / tileSize };
  const centre = useRef<Point>({ x: maze.width / 2, y: maze.height / 2 });
  /** The view follows keys and pads, but has to keep still under the mouse. */
  const underMouse = useRef<Point | null>(null);
  const isUnderMouse = cursor?.x === underMouse.current?.x && cursor?.y === underMouse.current?.y;
  const followed = cursor && !isUnderMouse ? cursor : centre.current;
  const near = (axis: 'x' | 'y', length: number): number => {
    const [wanted, slack] = [followed[axis], Math.max(0, length / 2 - SCROLL_MARGIN)];
    return Math.max(wanted - slack, Math.min(wanted + slack, centre.current[axis]));
  };
  centre.current = centreOfView(maze, marginOf(maze), shown, {
    x: near('x', shown.width),
    y: near('y', shown.height),
  });
  const left = Math.round((centre.current.x - shown.width / 2) * tileSize);
  const top = Math.round((centre.current.y - shown.height / 2) * tileSize);

  const ground = useMemo(() => {
    if (!size || loading) return null;
    // Finding places for props in a huge maze is too slow to do at every stroke.
    const easel = easelFor(maze, tileSize, highContrast, !highContrast && !scrolls(maze));
    const brush = createCanvas(size.width, size.height);
    const area = aim(brush, easel, left, top);
    paintGround(brush, easel, area);
    if (!isBare) {
      forEachTile(
        maze,
        area,
        (_x, _y, tile) => maze.tiles[tile] === TILE.sweet && paintSweet(brush, easel, tile),
      );
      paintFigures(brush, easel, area);
    }
    return { picture: brush.canvas, easel };
  }, [
    maze,
    size?.width,
    size?.height,
    left,
    top,
    highContrast,
    Boolean(loading),
    canvasWipes.peek(),
  ]);

  useLayoutEffect(() => {
    if (!ground) return;
    const brush = Object.assign(canvas.current!, size).getContext('2d')!;
    brush.drawImage(ground.picture, 0, 0);
    paintOver?.(brush, aim(brush, ground.easel, left, top));
  });

  function point(event: PointerEvent, action: PointerAction): void {
    const box = canvas.current!.getBoundingClientRect();
    if (action !== 'move') canvas.current!.setPointerCapture(event.pointerId);
    const across = (event.clientX - box.left) / box.width;
    const down = (event.clientY - box.top) / box.height;
    const at = {
      x: Math.floor(left / tileSize + across * shown.width),
      y: Math.floor(top / tileSize + down * shown.height),
    };
    // A drag that goes off the side does take the view along.
    const isInView = Math.min(across, down) >= 0 && Math.max(across, down) <= 1;
    underMouse.current = isInView ? keptInside(maze, at) : null;
    onPoint?.(at, action);
  }
  const release = (): void => cursor && onPoint?.(cursor, 'up');
  const turnWheel = ({ deltaX, deltaY }: WheelEvent): void => {
    if (!cursor || !scrolls(maze)) return;
    const [x, y] = [deltaX, deltaY].map((delta) => Math.round(delta / WHEEL_PIXELS_PER_TILE)) as [
      number,
      number,
    ];
    centre.current = { x: centre.current.x + x, y: centre.current.y + y };
    onPoint?.({ x: cursor.x + x, y: cursor.y + y }, 'move');
  };

  return (
    <div
      ref={handle}
      class="maze-canvas"
      role={cursor ? 'application' : 'img'}
      tabIndex={cursor ? 0 : undefined}
      data-autofocus={cursor ? true : undefined}
      aria-label={label}
    >
      <canvas
        ref={canvas}
        onPointerDown={(event) => point(event, BY_BUTTON[event.button] ?? 'move')}
        onPointerMove={(event) => point(event, 'move')}
        onPointerUp={release}
        onPointerCancel={release}
        onContextMenu={(event) => event.preventDefault()}
        onWheel={turnWheel}
      />
    </div>
  );
}
