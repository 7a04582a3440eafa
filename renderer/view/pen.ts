import type Phaser from 'phaser';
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

const snap = (centre: number, side: number): number => Math.round(centre - side / 2) + side / 2;

/**
 * Lets each frame be written as "draw this here, then that there". Behind it is a pool of Phaser
 * images, so that nothing is created or destroyed as actors and sparks come and go.
 */
export class Pen {
  private readonly images: Phaser.GameObjects.Image[] = [];
  private used = 0;
  private readonly scene: Phaser.Scene;
  private readonly tileSize: number;

  constructor(scene: Phaser.Scene, tileSize: number) {
    this.scene = scene;
    this.tileSize = tileSize;
  }

  draw(texture: Texture, pose: Pose): Phaser.GameObjects.Image {
    const image = (this.images[this.used++] ??= this.scene.add.image(0, 0, texture));
    if (image.texture !== texture) image.setTexture(texture.key);
    if (image.isCropped) image.setCrop();
    const { scaleX = 1, scaleY = scaleX, rotation = 0, alpha = 1 } = pose;
    const [x, y] = [pose.x * this.tileSize, pose.y * this.tileSize];
    // On whole pixels, the Canvas renderer copies an image several times as fast.
    const isCopied = scaleX === 1 && scaleY === 1 && rotation === 0;
    return image
      .setPosition(isCopied ? snap(x, image.width) : x, isCopied ? snap(y, image.height) : y)
      .setScale(scaleX, scaleY)
      .setRotation(rotation)
      .setAlpha(alpha)
      .setVisible(true);
  }

  /** How many images this frame has so far. */
  get count(): number {
    return this.used;
  }

  /** This frame's images, from that one on. */
  drawnSince(first: number): Phaser.GameObjects.Image[] {
    return this.images.slice(first, this.used);
  }

  finishFrame(): void {
    for (let i = this.used; i < this.images.length; i++) this.images[i]!.visible = false;
    this.used = 0;
  }

  destroy(): void {
    for (const image of this.images) image.destroy();
  }
}
