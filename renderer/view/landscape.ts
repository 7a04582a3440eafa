import type { Point, Tile } from '../maze/maze';
import type { Actor, Ghost, World } from '../rules/world';
import type { Effects } from './effects';
import type { Dressing, Frame } from './frame';
import type { Disc } from './on-stage';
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
  /** Figures that are no actors, and that the page must not cover either. */
  giantsOf?(game: G): readonly Disc[];
  /** From back to front. There is no layer over the heroes, so that nothing can hide one. */
  drawOnGround?(frame: Frame, game: G): void;
  drawUnderGhosts?(frame: Frame, game: G): void;
  /** What dims all that so far, such as the dark, and the ghosts that are drawn under it. */
  drawVeil?(frame: Frame, game: G): void;
  isVeiled?(game: G, ghost: Ghost): boolean;
  /** Labels, pointers and whatever else shows in the dark. The effects come next. */
  drawOverVeil?(frame: Frame, game: G): void;
  /** Ground that is dangerous, or about to be. The ghosts come next. */
  drawHazards?(frame: Frame, game: G): void;
  /** Only other dangers, and a ghost's own marks. */
  drawOverGhosts?(frame: Frame, game: G): void;
  /** After each tick. */
  answer(effects: Effects, game: G): void;
}
