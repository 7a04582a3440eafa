import type Phaser from 'phaser';
import type { Point } from '../maze/maze';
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
    return image
      .setPosition(pose.x * this.tileSize, pose.y * this.tileSize)
      .setScale(pose.scaleX ?? 1, pose.scaleY ?? pose.scaleX ?? 1)
      .setRotation(pose.rotation ?? 0)
      .setAlpha(pose.alpha ?? 1)
      .setVisible(true);
  }

  /** On whole pixels and unscaled, which the Canvas renderer copies several times as fast. */
  stamp(texture: Texture, at: Point): Phaser.GameObjects.Image {
    const image = this.draw(texture, at);
    image.x = Math.round(image.x - image.width / 2) + image.width / 2;
    image.y = Math.round(image.y - image.height / 2) + image.height / 2;
    return image;
  }

  /** One layer of a figure, moved off its centre in the figure's own turned and squashed space. */
  drawLayer(texture: Texture, pose: Required<Pose>, dx: number, dy: number): void {
    const [x, y] = [dx * Math.abs(pose.scaleX), dy * pose.scaleY];
    const [sin, cos] = [Math.sin(pose.rotation), Math.cos(pose.rotation)];
    const image = this.draw(texture, pose);
    image.x += (x * cos - y * sin) * this.tileSize;
    image.y += (x * sin + y * cos) * this.tileSize;
  }

  finishFrame(): void {
    for (let i = this.used; i < this.images.length; i++) this.images[i]!.visible = false;
    this.used = 0;
  }

  destroy(): void {
    for (const image of this.images) image.destroy();
  }
}
