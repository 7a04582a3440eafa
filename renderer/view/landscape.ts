import type { Point, Tile } from '../maze/maze';
import type { AnyGame } from '../rules/modes';
import type { Effects } from './effects';
import type { Dressing, Frame } from './frame';
import type { Brush, Easel } from './paint/easel';

/** What a mode with a world of its own adds to the picture. It is loaded along with that mode. */
export interface Landscape<G extends AnyGame = AnyGame> {
  /** `null` once there is nothing to wait for. */
  loadArt(): Promise<unknown> | null;
  furnish(easel: Easel, game: G): Easel;
  /** Something to be baked onto a tile, as a number: 0 for nothing. Asked every frame. */
  markOf(game: G, tile: Tile, dressing: Dressing): number;
  paintMark(brush: Brush, easel: Easel, at: Point, mark: number): void;
  /** Over the ground, under the actors. */
  drawBelow(frame: Frame, game: G): void;
  drawAbove(frame: Frame, game: G): void;
  answer(effects: Effects, game: G): void;
}
