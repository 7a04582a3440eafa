import type Phaser from 'phaser';
import type { Texture } from './textures';

/** In frames. Chunks are left behind as the view scrolls, and most labels are shown only once. */
const KEPT_UNUSED_FOR = 600;

interface Upload {
  copy: Phaser.Textures.Texture;
  edition: number;
  usedInFrame: number;
}

/** The GPU's copies of textures. Each is made when it is first shown, and renewed when it is shown repainted. */
export class Uploads {
  private readonly uploads = new Map<Texture, Upload>();
  private readonly manager: Phaser.Textures.TextureManager;
  private frame = 0;

  constructor(manager: Phaser.Textures.TextureManager) {
    this.manager = manager;
  }

  copyOf(texture: Texture): Phaser.Textures.Texture {
    const { canvas, edition } = texture;
    let upload = this.uploads.get(texture);
    if (!upload) {
      // Not `addCanvas`, which reads every pixel back for methods that we never call.
      const copy = this.manager.addImage(
        `canvas ${edition}`,
        canvas as unknown as HTMLImageElement,
      )!;
      this.uploads.set(texture, (upload = { copy, edition, usedInFrame: this.frame }));
    }
    if (upload.edition !== edition) upload.copy.source[0]!.update();
    upload.edition = edition;
    upload.usedInFrame = this.frame;
    return upload.copy;
  }

  endFrame(): void {
    if (++this.frame % KEPT_UNUSED_FOR === 0) this.dropUnusedSince(this.frame - KEPT_UNUSED_FOR);
  }

  destroy(): void {
    this.dropUnusedSince(Infinity);
  }

  private dropUnusedSince(frame: number): void {
    for (const [texture, { copy, usedInFrame }] of this.uploads) {
      if (usedInFrame >= frame) continue;
      this.manager.remove(copy);
      this.uploads.delete(texture);
    }
  }
}
