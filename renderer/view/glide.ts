import { DX, DY } from '../maze/direction';
import type { Point, Size } from '../maze/maze';
import { STEPS_PER_TILE, STRIDE } from '../rules/units';
import type { Actor } from '../rules/world';

/** In tiles. Nothing moves this far in a tick: it has been put somewhere else. */
const JUMP = 0.8;
/** An actor fades over this much of a tunnel, and is gone at the very edge. */
const TUNNEL_FADE = 0.5;

export type Spot = Point & { visibility: number };

/** Where an actor is between two ticks, in tiles from the maze's top left corner. */
export class Glide implements Spot {
  x = 0;
  y = 0;
  /** 1 except at the mouth of a tunnel. */
  visibility = 1;
  private readonly from: Point = { x: 0, y: 0 };
  private readonly to: Point = { x: -Infinity, y: 0 };
  private readonly maze: Size;

  constructor(maze: Size) {
    this.maze = maze;
  }

  /** After each tick. The part of a step in `stride` counts, or steps of 1-1-1-2 would judder. */
  follow({ x, y, dir, stride, effort }: Actor): void {
    const part = effort > 0 ? Math.min(1, stride / (STRIDE * effort)) : 0;
    const { from, to, maze } = this;
    Object.assign(from, to);
    to.x = (x + DX[dir] * part) / STEPS_PER_TILE + 0.5;
    to.y = (y + DY[dir] * part) / STEPS_PER_TILE + 0.5;
    from.x += Math.round((to.x - from.x) / maze.width) * maze.width;
    from.y += Math.round((to.y - from.y) / maze.height) * maze.height;
    if (!(Math.hypot(to.x - from.x, to.y - from.y) < JUMP)) Object.assign(from, to);
  }

  /** Before each frame. */
  blend(amount: number): void {
    const { from, to, maze } = this;
    this.x = (from.x + (to.x - from.x) * amount + maze.width) % maze.width;
    this.y = (from.y + (to.y - from.y) * amount + maze.height) % maze.height;
    const fromEdge = Math.min(this.x, this.y, maze.width - this.x, maze.height - this.y);
    this.visibility = Math.min(1, fromEdge / TUNNEL_FADE);
  }
}
