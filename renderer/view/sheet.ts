/** The Canvas renderer's canvas, which is not wiped between frames. See `smudges.ts`. */
import type Phaser from 'phaser';
import type { Area } from '../maze/wall-outline';
import { Imprints } from './imprints';
import type { Brush } from './paint/easel';
import { Smudges } from './smudges';

export interface Ground {
  /** Smudges are put back in pieces that cross no multiple of this. */
  seam: number;
  /** What is there, if anything, and where its corner is. */
  under(area: Area): { canvas: HTMLCanvasElement; x: number; y: number } | undefined;
}

export class Sheet {
  /** Where this frame's changes are noted. `null` when all of the ground has to be drawn in it. */
  kept: Smudges | null = null;
  private readonly brush: Brush;
  private readonly imprints = new Imprints();
  private view: Area | null = null;
  private smudges: Smudges | null = null;

  constructor(brush: Brush) {
    this.brush = brush;
  }

  /** `view` is in pixels from the maze's corner, or `null` if the ground is not drawn pixel for pixel. */
  beginFrame(view: Area | null): void {
    const isStill = view && this.view?.x === view.x && this.view.y === view.y;
    this.view = view;
    this.kept = isStill ? this.smudges : null;
    this.brush.restore();
    if (isStill) return;
    this.smudges = view && new Smudges(view);
    this.wipe();
  }

  /** Puts back the ground where anything has changed, and confines the figures' drawing to there. */
  finishFrame(figures: readonly Phaser.GameObjects.Image[], ground: Ground): void {
    const { brush, smudges, view } = this;
    if (!smudges || !view) return;
    const areas = this.imprints.compare(figures, smudges);
    if (!this.kept) return void smudges.take(ground.seam);

    figures.forEach((figure, i) => (figure.visible = smudges.touches(areas[i]!)));
    const changed = new Path2D();
    for (const area of smudges.take(ground.seam)) {
      const { x, y, width, height } = area;
      const [left, top, source] = [x - view.x, y - view.y, ground.under(area)];
      changed.rect(left, top, width, height);
      brush.clearRect(left, top, width, height);
      if (source)
        brush.drawImage(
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
    brush.save();
    brush.clip(changed);
  }

  wipe(): void {
    this.brush.restore();
    this.brush.clearRect(0, 0, this.brush.canvas.width, this.brush.canvas.height);
  }
}
