/** How big a tile is, and which part of the maze the window shows. */
import type { Maze, Point, Size } from '../maze/maze';
import { hasOuterWalls } from '../maze/wall-outline';

/** How many tiles a scrolling view shows at the least: 64 pixels each, on a 1080p screen. */
const SCROLLING_VIEW: Size = { width: 30, height: 15.5 };
/** Keeps a tiny maze from being blown up to fill the window. */
const FEWEST_TILES_SHOWN = 11;

/** Any bigger, and its actors would be too small to read. 36 rows are an upright arcade screen. */
const LARGEST_SHOWN_WHOLE: Size = { width: 56, height: 36 };

/** A little more than `scrolls` allows, which is a rule that released replays depend on. */
export function isShownWhole({ width, height }: Size): boolean {
  return width <= LARGEST_SHOWN_WHOLE.width && height <= LARGEST_SHOWN_WHOLE.height;
}

/** In tiles: room for the halo, and for any wall drawn outside an edge that leads nowhere. */
export function marginOf(maze: Maze): number {
  return hasOuterWalls(maze) ? 1.1 : 0.05;
}

/** In whole device pixels, so that tiles never fall between two. */
export function tileSizeFor(maze: Maze, view: Size): number {
  const margins = 2 * marginOf(maze);
  const shown = isShownWhole(maze)
    ? { width: maze.width + margins, height: maze.height + margins }
    : SCROLLING_VIEW;
  const fit = (pixels: number, tiles: number): number =>
    pixels / Math.max(tiles, FEWEST_TILES_SHOWN);
  return Math.max(
    2,
    Math.floor(Math.min(fit(view.width, shown.width), fit(view.height, shown.height))),
  );
}

/** How much of the view's width and height the maze takes, up to 1. */
export function shareFilled(maze: Maze, tileSize: number, view: Size): Size {
  const along = (side: keyof Size): number =>
    Math.min(1, ((maze[side] + 2 * marginOf(maze)) * tileSize) / view[side]);
  return { width: along('width'), height: along('height') };
}

/** Where to centre a view of that many tiles: on `focus`, but never past the maze's edge. */
export function centreOfView(maze: Size, margin: number, view: Size, focus: Point): Point {
  const along = (span: number, shown: number, wanted: number): number =>
    shown >= span + 2 * margin
      ? span / 2
      : Math.min(Math.max(wanted, shown / 2 - margin), span + margin - shown / 2);
  return { x: along(maze.width, view.width, focus.x), y: along(maze.height, view.height, focus.y) };
}
