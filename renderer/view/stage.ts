/** The Phaser game and its canvas. This module is loaded after the title is up. */
import Phaser from 'phaser';
import { canvasWipes, noteCanvasWipe } from '../art/raster';
import type { Maze, Size, Tile } from '../maze/maze';
import type { World } from '../rules/world';
import type { Comfort } from './comfort';
import type { Dressing } from './frame';
import type { Landscape } from './landscape';
import { loadThemeArt } from './paint/easel';
import { Picture } from './picture';
import { shouldUseWebGl } from './renderer-choice';

export function createStage(): Promise<Stage> {
  return new Promise((resolve) => {
    const phaser: Phaser.Game = new Phaser.Game({
      type: shouldUseWebGl() ? Phaser.AUTO : Phaser.CANVAS,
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
          resolve(new Stage(this));
        },
      },
    });
  });
}

export class Stage {
  /** Called when the picture needs drawing again although the game has not moved. */
  onStale: () => void = () => {};
  private readonly scene: Phaser.Scene;
  private size: Size = { width: 0, height: 0 };
  private shown: { maze: Maze; comfort: Comfort; picture: Picture | null } | null = null;

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
    scene.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, noteCanvasWipe);
    this.canvas.addEventListener('contextrestored', noteCanvasWipe);
    canvasWipes.subscribe(() => {
      this.clear();
      this.onStale();
    });
  }

  get canvas(): HTMLCanvasElement {
    return this.scene.game.canvas;
  }

  /** In device pixels. */
  resize(size: Size): void {
    if (size.width === this.size.width && size.height === this.size.height) return;
    this.size = size;
    this.scene.scale.resize(size.width, size.height);
    this.scene.cameras.main.setSize(size.width, size.height);
    this.clear();
  }

  afterTick(game: World, dressing: Dressing): void {
    if (this.shown?.maze === game.plan.maze) this.shown.picture?.afterTick(game, dressing);
  }

  draw(
    game: World,
    blend: number,
    comfort: Comfort,
    dressing: Dressing,
    landscape: Landscape,
  ): void {
    // As planned: the picture outlasts any change to the tiles.
    const { maze } = game.plan;
    const { size } = this;
    const redraw = (): void => this.onStale();
    if (this.shown?.maze !== maze || this.shown.comfort !== comfort) {
      this.clear();
      this.shown = { maze, comfort, picture: null };
    }
    if (!this.shown.picture) {
      const loading = loadThemeArt(maze) ?? landscape.loadArt?.(game);
      if (loading) void loading.then(redraw);
      else this.shown.picture = new Picture(this.scene, game, { size, comfort, landscape, redraw });
    }
    if (this.shown.picture) this.shown.picture.draw(blend, dressing);
    // An empty scene, to wipe the last picture.
    else this.scene.game.step(performance.now(), 0);
  }

  /** The tile under a point of the page, if any. */
  tileUnder({ clientX, clientY }: MouseEvent): Tile | null {
    if (!this.shown?.picture) return null;
    const { view } = this.shown.picture.camera;
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const x = Math.floor(view.x + ((clientX - left) / width) * view.width);
    const y = Math.floor(view.y + ((clientY - top) / height) * view.height);
    const { maze } = this.shown;
    return x >= 0 && y >= 0 && x < maze.width && y < maze.height ? y * maze.width + x : null;
  }

  /** Forgets the picture. The next `draw` makes a new one. */
  clear(): void {
    this.shown?.picture?.destroy();
    this.shown = null;
  }
}
