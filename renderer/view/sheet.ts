/** The Canvas renderer's canvas, which is not wiped between frames. See `smudges.ts`. */
import type { Area } from '../maze/wall-outline';
import type { Brush } from './paint/easel';
import { Smudges } from './smudges';

export class Sheet {
  /** `null` when the whole ground has to be drawn in this frame. */
  kept: Smudges | null = null;
  /** Where this frame's figures are noted. `null` while the camera is zoomed, and nothing can be kept. */
  smudges: Smudges | null = null;
  private readonly brush: Brush;
  private view: Area | null = null;

  constructor(brush: Brush) {
    this.brush = brush;
  }

  /** `view` is in pixels from the maze's corner, or `null` if the ground is not drawn pixel for pixel. */
  beginFrame(view: Area | null): void {
    const isStill = view && this.view?.x === view.x && this.view.y === view.y;
    this.view = view;
    this.kept = isStill ? this.smudges : null;
    if (isStill) return;
    this.smudges = view && new Smudges(view);
    this.wipe();
  }

  /** `source` is the ground there, if there is any, and where its corner is. */
  putBack(
    { x, y, width, height }: Area,
    source?: { canvas: HTMLCanvasElement; x: number; y: number },
  ): void {
    const [left, top] = [x - this.view!.x, y - this.view!.y];
    this.brush.clearRect(left, top, width, height);
    if (!source) return;
    this.brush.drawImage(
      source.canvas,
      x - source.x,
      y - source.y,
      width,
      height,
      left,
      top,
      width,
      height,
    );
  }

  wipe(): void {
    this.brush.clearRect(0, 0, this.brush.canvas.width, this.brush.canvas.height);
  }
}
