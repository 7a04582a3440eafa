/**
 * The plain canvas, which is not wiped between frames: see `smudges.ts`. It is drawn on directly, because
 * Phaser's renderer makes six calls for each image, and cannot draw a part of one without a costly clip.
 */
import { createCanvas } from '../art/raster';
import type { Area } from '../maze/wall-outline';
import { Imprints } from './imprints';
import type { Brush } from './paint/easel';
import type { Sprite } from './pen';
import { Smudges } from './smudges';
import type { Display, Ground, Shot, Surface } from './surface';
import { canvasOf } from './textures';

export function createPlainDisplay(): Display {
  const brush = createCanvas(1);
  return {
    canvas: brush.canvas,
    resize: (size) => void Object.assign(brush.canvas, size),
    createSurface: () => new Sheet(brush),
  };
}

class Sheet implements Surface {
  private readonly brush: Brush;
  private readonly imprints = new Imprints();
  private shot: Shot = { x: 0, y: 0, width: 0, height: 0, zoom: 0 };
  /** `null` while the camera is zoomed, when the ground cannot be put back pixel for pixel. */
  private smudges: Smudges | null = null;
  private isKept = false;
  /** The brush's own, which are slow to ask for. */
  private alpha = 1;
  private isSmooth = true;

  constructor(brush: Brush) {
    this.brush = brush;
  }

  beginFrame(shot: Shot): Smudges | null {
    const { x, y, zoom } = this.shot;
    this.shot = shot;
    const isStill = zoom === 1 && shot.zoom === 1 && shot.x === x && shot.y === y;
    // The attribute is for telling a fault in the keeping from one in the drawing.
    this.isKept = isStill && !this.brush.canvas.hasAttribute('data-afresh');
    if (this.isKept) return this.smudges;
    this.smudges = shot.zoom === 1 ? new Smudges(shot) : null;
    return null;
  }

  finishFrame(ground: readonly Sprite[], figures: readonly Sprite[], source: Ground): void {
    const { smudges } = this;
    const kept = smudges && this.imprints.compare(figures, smudges);
    const areas = smudges?.take(source.seam);
    if (this.isKept) {
      this.aim();
      for (const area of areas!) this.putBack(area, source);
      figures.forEach((it, i) => (kept![i] ? this.mend(it, areas!) : this.draw(it)));
    } else {
      this.wipe();
      this.aim();
      for (const sprite of ground) this.draw(sprite);
      for (const sprite of figures) this.draw(sprite);
    }
    this.fade(1);
    this.smooth(true);
  }

  destroy(): void {
    this.wipe();
  }

  private wipe(): void {
    const { brush } = this;
    brush.resetTransform();
    brush.clearRect(0, 0, brush.canvas.width, brush.canvas.height);
  }

  /** So that the brush measures in pixels from the maze's corner. */
  private aim(): void {
    const { x, y, zoom } = this.shot;
    this.brush.setTransform(zoom, 0, 0, zoom, -x, -y);
  }

  private fade(alpha: number): void {
    if (alpha !== this.alpha) this.brush.globalAlpha = this.alpha = alpha;
  }

  private smooth(isSmooth: boolean): void {
    if (isSmooth !== this.isSmooth) this.brush.imageSmoothingEnabled = this.isSmooth = isSmooth;
  }

  private putBack(area: Area, ground: Ground): void {
    const { x, y, width, height } = area;
    const under = ground.under(area);
    if (!under || !ground.isOpaque(area)) this.brush.clearRect(x, y, width, height);
    if (under) this.copy(under.canvas, under.x, under.y, x - under.x, y - under.y, width, height);
  }

  /** Draws again the parts of a kept sprite that the ground has been put back over. */
  private mend(sprite: Sprite, areas: readonly Area[]): void {
    const { texture, x, y, width, height, alpha } = sprite;
    const parts: Area[] = [];
    let untouched = width * height;
    for (const area of areas) {
      const left = Math.max(0, area.x - x);
      const top = Math.max(0, area.y - y);
      const across = Math.min(width, area.x + area.width - x) - left;
      const down = Math.min(height, area.y + area.height - y) - top;
      if (across <= 0 || down <= 0) continue;
      parts.push({ x: left, y: top, width: across, height: down });
      untouched -= across * down;
    }
    if (untouched === 0) return this.draw(sprite);
    for (const part of parts) {
      this.fade(alpha);
      this.copy(canvasOf(texture), x, y, part.x, part.y, part.width, part.height);
    }
  }

  private draw(sprite: Sprite): void {
    const { width, height, crop, isCopied } = sprite;
    const canvas = canvasOf(sprite.texture);
    const x = isCopied ? sprite.x : -width / 2;
    const y = isCopied ? sprite.y : -height / 2;
    this.fade(sprite.alpha);
    this.smooth(!sprite.isSoft);
    if (!isCopied) this.aimAt(sprite);
    if (crop) this.copy(canvas, x, y, crop.x, crop.y, crop.width, crop.height);
    else this.brush.drawImage(canvas, x, y);
    if (!isCopied) this.aim();
  }

  /** So that the brush measures in the sprite's own pixels, from its centre. */
  private aimAt({ x, y, width, height, scaleX, scaleY, rotation }: Sprite): void {
    const { shot } = this;
    const sin = Math.sin(rotation) * shot.zoom;
    const cos = Math.cos(rotation) * shot.zoom;
    const left = (x + width / 2) * shot.zoom - shot.x;
    const top = (y + height / 2) * shot.zoom - shot.y;
    this.brush.setTransform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, left, top);
  }

  /** A part of a canvas whose corner is at `x` and `y`. */
  private copy(
    canvas: HTMLCanvasElement,
    x: number,
    y: number,
    left: number,
    top: number,
    width: number,
    height: number,
  ): void {
    this.brush.drawImage(canvas, left, top, width, height, x + left, y + top, width, height);
  }
}
