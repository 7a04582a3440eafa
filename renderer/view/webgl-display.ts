/** The Phaser game. It is fetched only where there is a GPU to draw with. */
import Phaser from 'phaser';
import { noteCanvasWipe } from '../art/raster';
import { ImagePool } from './image-pool';
import type { Display } from './surface';

/** Rejects if WebGL cannot be started. */
export async function createWebGlDisplay(): Promise<Display> {
  const scene = await startPhaser();
  scene.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, noteCanvasWipe);
  return {
    canvas: scene.game.canvas,
    resize({ width, height }) {
      scene.scale.resize(width, height);
      scene.cameras.main.setSize(width, height);
    },
    createSurface: () => new ImagePool(scene),
  };
}

function startPhaser(): Promise<Phaser.Scene> {
  return new Promise((resolve) => {
    const phaser: Phaser.Game = new Phaser.Game({
      type: Phaser.WEBGL,
      width: 16,
      height: 16,
      parent: null,
      transparent: true,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
      scale: { mode: Phaser.Scale.NONE, expandParent: false },
      // No loader, tweens, clock or input for the scene.
      plugins: { default: [] },
      scene: {
        create(this: Phaser.Scene) {
          // Phaser's loop smooths time and never rests, so ours calls `step` instead.
          queueMicrotask(() => phaser.loop.stop());
          resolve(this);
        },
      },
    });
  });
}
