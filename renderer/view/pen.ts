import type { Area } from '../maze/wall-outline';
import type { Texture } from './textures';

export interface Pose {
  /** The centre, in tiles. */
  x: number;
  y: number;
  /** Negative to mirror. */
  scaleX?: number;
  scaleY?: number;
  /** Radians. */
  rotation?: number;
  alpha?: number;
}

interface Manner extends Pose {
  /** It has no edges, so with no GPU it is stretched the quick way, unsmoothed. */
  isSoft?: boolean;
}

/** One image of a frame. Its area, in pixels from the maze's corner, is where it is before it is scaled or turned. */
export interface Sprite extends Area, Required<Omit<Manner, 'x' | 'y'>> {
  texture: Texture;
  /** The part that shows, in the texture's pixels. */
  crop: Area | null;
  /** Pixel for pixel, which with no GPU is several times as fast. */
  isCopied: boolean;
}

/** An opacity that moves no colour by more than two levels. A great light fades below it for several frames. */
const LEAST_SEEN = 2 / 255;

/** Lets each frame be written as "draw this here, then that there", whichever `Surface` then shows it. */
export class Pen {
  private sprites: Sprite[] = [];
  private readonly tileSize: number;

  constructor(tileSize: number) {
    this.tileSize = tileSize;
  }

  draw(texture: Texture, pose: Manner, crop: Area | null = null): void {
    const { scaleX = 1, scaleY = scaleX, rotation = 0, alpha = 1, isSoft = false } = pose;
    if (alpha < LEAST_SEEN) return;
    const { width, height } = texture;
    const x = pose.x * this.tileSize - width / 2;
    const y = pose.y * this.tileSize - height / 2;
    const isCopied = scaleX === 1 && scaleY === 1 && rotation === 0;
    this.sprites.push({
      texture,
      x: isCopied ? Math.round(x) : x,
      y: isCopied ? Math.round(y) : y,
      width,
      height,
      scaleX,
      scaleY,
      rotation,
      alpha: Math.min(1, alpha),
      isSoft,
      crop,
      isCopied,
    });
  }

  /** What has been drawn since the last time, from back to front. */
  take(): Sprite[] {
    const { sprites } = this;
    this.sprites = [];
    return sprites;
  }
}
