/** A near view of a game that is only watched, with a menu over its left side. */
import type { Point, Size } from '../maze/maze';
import { centreOfView } from './framing';

export interface CloseUp {
  /** The fewest tiles in view. */
  shown: Size;
  /** The share of the width that the menu covers. */
  covered: number;
}

/** In tiles: how far the hero may go from the middle before the view follows. */
const SLACK: Point = { x: 3, y: 2.2 };
/** In tiles past the maze's edge, so that a hero in its last row is clear of the words there. */
const MARGIN = 1;
/** How long the view takes to make up most of the way. */
const LAG_SECONDS = 0.4;

export function closeTileSize({ shown }: CloseUp, { width, height }: Size): number {
  return Math.max(2, Math.floor(Math.min(width / shown.width, height / shown.height)));
}

/** Drifts after a hero, and keeps still while they go round a block, as a view that words lie over has to. */
export class Dolly {
  private readonly covered: number;
  private readonly maze: Size;
  private last: (Point & { time: number }) | null = null;

  constructor({ covered }: CloseUp, maze: Size) {
    this.covered = covered;
    this.maze = maze;
  }

  /** The middle of a view of that many tiles. `time` is in seconds. */
  centreFor(hero: Point, view: Size, time: number): Point {
    const last = this.last ?? { ...hero, time };
    const share = 1 - Math.exp(-Math.abs(time - last.time) / LAG_SECONDS);
    const along = (axis: 'x' | 'y'): number => {
      const gap = hero[axis] - last[axis];
      return last[axis] + share * Math.sign(gap) * Math.max(0, Math.abs(gap) - SLACK[axis]);
    };
    const hidden = view.width * this.covered;
    const clear = { width: view.width - hidden, height: view.height };
    const { x, y } = centreOfView(this.maze, MARGIN, clear, { x: along('x'), y: along('y') });
    this.last = { x, y, time };
    return { x: x - hidden / 2, y };
  }
}
