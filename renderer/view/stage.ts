/** The Phaser game and its canvas. This module is loaded after the title is up. */
import Phaser from 'phaser';
import type { Look } from '../art/wardrobe';
import type { Board } from '../maze/board';
import type { Size } from '../maze/maze';
import type { Game } from '../rules/arcade/game';
import type { Comfort } from './comfort';
import { loadSceneryArt } from './paint/scenery';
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
  private shown: { board: Board; comfort: Comfort; picture: Picture | null } | null = null;

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
    scene.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => this.onStale());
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

  afterTick(game: Game): void {
    if (this.shown?.board === game.board) this.shown.picture?.afterTick(game);
  }

  draw(game: Game, blend: number, comfort: Comfort, looks: readonly Look[]): void {
    if (this.shown?.board !== game.board || this.shown.comfort !== comfort)
      this.setUp(game, comfort);
    this.shown!.picture?.draw(game, blend, looks);
    this.scene.game.step(performance.now(), 0);
  }

  /** Forgets the picture. The next `draw` makes a new one. */
  clear(): void {
    this.shown?.picture?.destroy();
    this.shown = null;
  }

  private setUp(game: Game, comfort: Comfort): void {
    this.clear();
    const shown = (this.shown = { board: game.board, comfort, picture: null as Picture | null });
    const build = (): void => {
      if (this.shown !== shown || game.board !== shown.board) return;
      shown.picture = new Picture(this.scene, game, this.size, comfort, () => this.onStale());
    };
    const loading = loadSceneryArt(game.board.maze);
    if (!loading) return build();
    void loading.then(build).then(() => this.onStale());
  }
}
