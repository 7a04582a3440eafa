/** The game's one canvas, and the picture that it shows. */
import { canvasWipes } from '../art/raster';
import type { Maze, Size, Tile } from '../maze/maze';
import type { World } from '../rules/world';
import type { Enlargement } from './camera';
import type { Comfort } from './comfort';
import type { Dressing } from './frame';
import type { Landscape } from './landscape';
import { loadThemeArt } from './paint/easel';
import { Picture } from './picture';
import { shouldUseWebGl } from './renderer-choice';
import { createPlainDisplay } from './sheet';
import type { Display } from './surface';

export async function createStage(): Promise<Stage> {
  if (!shouldUseWebGl()) return new Stage(createPlainDisplay());
  const { createWebGlDisplay } = await import('./webgl-display');
  return new Stage(await createWebGlDisplay().catch(createPlainDisplay));
}

export class Stage {
  /** Called when the picture needs drawing again although the game has not moved. */
  onStale: () => void = () => {};
  private readonly display: Display;
  private size: Size = { width: 0, height: 0 };
  private hasShownGame = false;
  private transform = '';
  private shown: { maze: Maze; comfort: Comfort; picture: Picture | null } | null = null;

  constructor(display: Display) {
    this.display = display;
    canvasWipes.subscribe(() => {
      this.clear();
      this.onStale();
    });
  }

  get canvas(): HTMLCanvasElement {
    return this.display.canvas;
  }

  /** In device pixels. */
  resize(size: Size): void {
    if (size.width === this.size.width && size.height === this.size.height) return;
    this.size = size;
    this.display.resize(size);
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
      const loading = [loadThemeArt(game.board.maze), landscape.loadArt?.(game)].filter(Boolean);
      if (loading.length > 0) void Promise.all(loading).then(redraw);
      else {
        // The title's close-up leaves no figure ready at the size of the game that follows it.
        const isCold = !this.hasShownGame;
        this.hasShownGame ||= !dressing.closeUp;
        const options = { size, closeUp: dressing.closeUp, comfort, landscape, isCold, redraw };
        this.shown.picture = new Picture(this.display.createSurface(), game, options);
      }
    }
    this.shown.picture?.draw(blend, dressing);
    this.enlarge(this.shown.picture?.camera.enlargement);
  }

  /** The tile under a point of the page, if any. */
  tileUnder({ clientX, clientY }: MouseEvent): Tile | null {
    if (!this.shown?.picture) return null;
    const { view } = this.shown.picture.camera;
    const { left, top, width, height } = this.canvas.parentElement!.getBoundingClientRect();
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

  private enlarge({ x, y, scale }: Enlargement = { x: 0, y: 0, scale: 1 }): void {
    const isPlain = x === 0 && y === 0 && scale === 1;
    const transform = isPlain ? '' : `translate(${100 * x}%, ${100 * y}%) scale(${scale})`;
    if (transform !== this.transform) this.canvas.style.transform = this.transform = transform;
  }
}
