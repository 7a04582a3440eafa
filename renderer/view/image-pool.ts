import type Phaser from 'phaser';
import type { Sprite } from './pen';
import type { Shot, Surface } from './surface';
import { Uploads } from './uploads';

/** For WebGL. The images are pooled, so that nothing is created or destroyed as actors and sparks come and go. */
export class ImagePool implements Surface {
  private readonly images: Phaser.GameObjects.Image[] = [];
  private readonly scene: Phaser.Scene;
  private readonly uploads: Uploads;

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
    this.uploads = new Uploads(scene.textures);
  }

  beginFrame({ x, y, width, height, zoom }: Shot): null {
    this.scene.cameras.main.setZoom(zoom).centerOn((x + width / 2) / zoom, (y + height / 2) / zoom);
    return null;
  }

  finishFrame(ground: readonly Sprite[], figures: readonly Sprite[]): void {
    const { images, scene, uploads } = this;
    const sprites = [...ground, ...figures];
    sprites.forEach((sprite, i) => {
      const texture = uploads.copyOf(sprite.texture);
      const image = (images[i] ??= scene.add.image(0, 0, texture));
      if (image.texture !== texture) image.setTexture(texture.key);
      pose(image, sprite);
    });
    for (let i = sprites.length; i < images.length; i++) images[i]!.visible = false;
    scene.game.step(performance.now(), 0);
    uploads.endFrame();
  }

  destroy(): void {
    for (const image of this.images) image.destroy();
    this.uploads.destroy();
    this.scene.game.step(performance.now(), 0);
  }
}

function pose(image: Phaser.GameObjects.Image, sprite: Sprite): void {
  const { x, y, width, height, crop } = sprite;
  if (crop) image.setCrop(crop.x, crop.y, crop.width, crop.height);
  else if (image.isCropped) image.setCrop();
  image
    .setPosition(x + width / 2, y + height / 2)
    .setScale(sprite.scaleX, sprite.scaleY)
    .setRotation(sprite.rotation)
    .setAlpha(sprite.alpha)
    .setVisible(true);
}
