import type { Point, Tile } from '../maze/maze';
import type { Actor, World } from '../rules/world';
import type { Effects } from './effects';
import type { Dressing, Frame } from './frame';
import type { Brush, Easel } from './paint/easel';

/** What a mode adds to the picture. It is loaded along with that mode. */
export interface Landscape<G extends World = World> {
  /** `null` once there is nothing to wait for. */
  loadArt?(game: G): Promise<unknown> | null;
  /** Makes the textures that the first frame can do without. One is called in each frame after it. */
  preparations?(game: G): readonly ((frame: Frame) => unknown)[];
  furnish?(easel: Easel, game: G): Easel;
  /** Something to be baked onto a tile, as a number: 0 for nothing. Asked every frame. */
  markOf?(game: G, tile: Tile, dressing: Dressing): number;
  paintMark?(brush: Brush, easel: Easel, at: Point, mark: number, game: G): void;
  /** Those besides heroes and ghosts, which then move smoothly between ticks. */
  actorsOf?(game: G): readonly (Actor | null)[];
  /** From back to front. */
  drawOnGround?(frame: Frame, game: G): void;
  drawUnderGhosts?(frame: Frame, game: G): void;
  drawOverGhosts?(frame: Frame, game: G): void;
  drawOnTop?(frame: Frame, game: G): void;
  /** After each tick. */
  answer(effects: Effects, game: G): void;
}
