import type Phaser from 'phaser';
import type { Look } from '../art/wardrobe';
import { TILE, tilesOfKind, type Point, type Size, type Tile } from '../maze/maze';
import type { Area } from '../maze/wall-outline';
import type { Game } from '../rules/arcade/game';
import { PERSONALITIES } from '../rules/targets';
import { TICKS_PER_SECOND } from '../rules/units';
import type { Actor } from '../rules/world';
import type { Comfort } from './comfort';
import { Effects } from './effects';
import { isInView, progress, type Frame } from './frame';
import { centreOfView, marginOf, tileSizeFor } from './framing';
import { drawGhost, prepareGhost } from './ghost-figure';
import { Glide } from './glide';
import { GroundChunks } from './ground-chunks';
import { drawHero, prepareHero } from './hero-figure';
import { sceneryOf } from './paint/scenery';
import { Pen } from './pen';
import { drawBat, drawPumpkin } from './pickups';
import { Textures } from './textures';

/** In tiles and seconds: the jolt of a hero being caught. */
const SHAKE = { size: 0.14, lasts: 0.3 };
const SHIMMER_SWEEP_SECONDS = 1.1;

/** One maze at one size. It only reads the game; for a new night or window, a new one is made. */
export class Picture {
  private readonly scene: Phaser.Scene;
  private readonly size: Size;
  private readonly comfort: Comfort;
  private readonly tileSize: number;
  private readonly margin: number;
  private readonly pumpkins: Tile[];
  private readonly textures: Textures;
  private readonly pen: Pen;
  private readonly ground: GroundChunks;
  private readonly effects = new Effects();
  private readonly glides = new WeakMap<Actor, Glide>();
  private readonly prepared = new Set<string>();
  private view: Area = { x: 0, y: 0, width: 0, height: 0 };
  private frozenTicks = 0;

  constructor(scene: Phaser.Scene, game: Game, size: Size, comfort: Comfort, redraw: () => void) {
    const { maze } = game.board;
    this.scene = scene;
    this.size = size;
    this.comfort = comfort;
    this.tileSize = tileSizeFor(maze, size);
    this.margin = marginOf(maze);
    this.pumpkins = tilesOfKind(maze, TILE.pumpkin);
    this.textures = new Textures(scene.textures, this.tileSize, redraw);
    this.pen = new Pen(scene, this.tileSize);
    this.ground = new GroundChunks(sceneryOf(maze, this.tileSize, comfort.highContrast));
    this.follow(game);
  }

  afterTick(game: Game): void {
    this.follow(game);
    this.effects.answer(game);
    for (const event of game.events)
      if (event.type === 'sweet-eaten') this.ground.rubOut(event.tile);
    if (game.phase === 'bite') this.frozenTicks++;
    const sweep = (game.tick - game.phaseStartedAt) / TICKS_PER_SECOND / SHIMMER_SWEEP_SECONDS;
    if (game.phase === 'cleared' && sweep < 1) {
      this.effects.twinkle(this.view.x + this.view.width * sweep, this.view.y, this.view.height);
    }
  }

  draw(game: Game, blend: number, looks: readonly Look[]): void {
    const glideOf = (actor: Actor): Glide => {
      const glide = this.glides.get(actor)!;
      glide.blend(blend);
      return glide;
    };
    const time = (game.tick + blend) / TICKS_PER_SECOND;
    const phaseTime = time - game.phaseStartedAt / TICKS_PER_SECOND;
    const motionTicks = game.tick - this.frozenTicks + (game.phase === 'bite' ? 0 : blend);
    this.aimCamera(game, game.heroes.map(glideOf), phaseTime);
    const { pen, textures, comfort, view } = this;
    const motionTime = Math.max(0, motionTicks) / TICKS_PER_SECOND;
    const frame: Frame = {
      game,
      pen,
      textures,
      comfort,
      looks,
      view,
      blend,
      time,
      motionTime,
      phaseTime,
    };
    this.prepare(frame);

    this.ground.draw(frame);
    if (game.phase === 'cleared') {
      const sweep = comfort.reducedMotion ? 1 : progress(phaseTime, 0, SHIMMER_SWEEP_SECONDS);
      if (!comfort.reducedFlashing) this.ground.drawShimmer(frame, view.x + view.width * sweep);
    }
    for (const tile of this.pumpkins) drawPumpkin(frame, tile);
    if (game.bat) drawBat(frame, game.bat, glideOf(game.bat));
    for (const ghost of game.ghosts) {
      const glide = glideOf(ghost);
      if (isInView(frame, glide)) drawGhost(frame, ghost, glide);
    }
    for (const hero of game.heroes) drawHero(frame, hero, glideOf(hero));
    this.effects.draw(frame);
    pen.finishFrame();
  }

  destroy(): void {
    this.pen.destroy();
    this.ground.destroy();
    this.textures.destroy();
  }

  private follow({ heroes, ghosts, bat, board }: Game): void {
    for (const actor of bat ? [...heroes, ...ghosts, bat] : [...heroes, ...ghosts]) {
      if (!this.glides.has(actor)) this.glides.set(actor, new Glide(board.maze));
      this.glides.get(actor)!.follow(actor);
    }
  }

  /** One figure a frame, to spread the work over the wait before play. */
  private prepare(frame: Frame): void {
    const { heroes, ghosts } = frame.game;
    const isNew = (key: string): boolean =>
      !this.prepared.has(key) && Boolean(this.prepared.add(key));
    const hero = heroes.find(({ seat }) => isNew(`hero ${seat}`));
    if (hero) return prepareHero(frame, hero.seat);
    const ghost = ghosts
      .slice(0, PERSONALITIES.length)
      .find(({ index }) => isNew(`ghost ${index}`));
    if (ghost) prepareGhost(frame, ghost);
  }

  private aimCamera(game: Game, heroes: Point[], phaseTime: number): void {
    const { tileSize, size } = this;
    const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
    const focus = { x: middle(heroes.map(({ x }) => x)), y: middle(heroes.map(({ y }) => y)) };
    const shown = { width: size.width / tileSize, height: size.height / tileSize };
    const centre = centreOfView(game.board.maze, this.margin, shown, focus);
    if (game.phase === 'death' && !this.comfort.reducedMotion) {
      centre.x += SHAKE.size * (1 - progress(phaseTime, 0, SHAKE.lasts)) * Math.sin(phaseTime * 70);
    }
    // On whole pixels, or the seams between chunks would show.
    const left = Math.round(centre.x * tileSize - size.width / 2);
    const top = Math.round(centre.y * tileSize - size.height / 2);
    this.scene.cameras.main.setScroll(left, top);
    this.view = { x: left / tileSize, y: top / tileSize, ...shown };
  }
}
