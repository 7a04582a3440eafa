import { loadDrawings } from '../art/raster';
import { BAKED_DRAWINGS } from '../art/tiles';
import type { Size } from '../maze/maze';
import { MAX_PLAYERS } from '../rules/command';
import { isDangerous } from '../rules/collisions';
import { TICKS_PER_SECOND } from '../rules/units';
import type { Actor, Ghost, World } from '../rules/world';
import { Camera } from './camera';
import { closeTileSize, Dolly, type CloseUp } from './close-up';
import type { Comfort } from './comfort';
import { makeRoom, ROOM } from './crowding';
import { throwOf } from './culprits';
import { Effects } from './effects';
import { easeOut, isInView, progress, type Dressing, type Frame } from './frame';
import { shareFilled, tileSizeFor } from './framing';
import { drawGhost, prepareGhost } from './ghost-figure';
import { Glide } from './glide';
import { GroundChunks } from './ground-chunks';
import { drawRival, drawRoute, drawTarget } from './guides';
import { DEATH, drawHero, prepareHero } from './hero-figure';
import { drawHeroMarks } from './hero-marks';
import type { Landscape } from './landscape';
import { FIGURE_RADIUS, onStage } from './on-stage';
import { noteTurn } from './leaning';
import { easelFor } from './paint/easel';
import { Pen } from './pen';
import { drawPickups } from './pickups';
import type { Surface } from './surface';
import { Textures } from './textures';
import { drawWeather } from './weather';

const STEADY = { jolt: 0, push: 0, towards: { x: 0, y: 0 } };
/** A glow is most of the cost of drawing a ghost, and in a crowd nobody misses it. */
const MOST_GLOWING_GHOSTS = 8;
const SHIMMER_SWEEP_SECONDS = 1.1;

/** The first frame waits only for the tiles that the maze has, and more may be laid. */
const prepareTiles = (): unknown => loadDrawings(Object.values(BAKED_DRAWINGS));

interface PictureOptions {
  /** In device pixels. */
  size: Size;
  closeUp?: CloseUp;
  comfort: Comfort;
  landscape: Landscape;
  /** No figure has been made yet, which is slow. The ground is then shown before they are asked for. */
  isCold: boolean;
  /** Asks for another frame, for what could not be drawn in this one. */
  redraw(): void;
}

/** One night at one size. It only reads the game; for a new night or window, a new one is made. */
export class Picture {
  readonly camera: Camera;
  private readonly dolly?: Dolly;
  private readonly filled: Size;
  private readonly comfort: Comfort;
  private readonly landscape: Landscape;
  private readonly isCold: boolean;
  private readonly redraw: () => void;
  private readonly textures: Textures;
  private readonly pen: Pen;
  private readonly surface: Surface;
  private readonly ground: GroundChunks;
  private readonly glides = new WeakMap<Actor, Glide>();
  private readonly preparations: ((frame: Frame) => unknown)[];
  private readonly prepared = new Set<string>();
  private effects = new Effects();
  private game: World;
  private frozenTicks = 0;
  private framesDrawn = 0;

  constructor(surface: Surface, game: World, options: PictureOptions) {
    const { maze } = game.board;
    const { size, closeUp, comfort, landscape, isCold, redraw } = options;
    const tileSize = closeUp ? closeTileSize(closeUp, size) : tileSizeFor(maze, size);
    this.filled = shareFilled(maze, tileSize, size);
    this.game = game;
    this.comfort = comfort;
    this.landscape = landscape;
    this.isCold = isCold;
    this.redraw = redraw;
    this.preparations = [prepareTiles, ...(landscape.preparations?.(game) ?? [])];
    this.camera = new Camera(size, maze, tileSize);
    this.dolly = closeUp && new Dolly(closeUp, maze);
    this.textures = new Textures(tileSize, redraw);
    this.surface = surface;
    this.pen = new Pen(tileSize);
    this.ground = new GroundChunks(maze, landscape, (tiles) => {
      const easel = easelFor(tiles, tileSize, comfort.highContrast);
      return landscape.furnish?.(easel, this.game) ?? easel;
    });
  }

  /** Another game object in the same maze is a jump in time. */
  afterTick(game: World, { rival }: Dressing): void {
    if (game !== this.game) {
      this.game = game;
      this.effects = new Effects();
    }
    const others = this.landscape.actorsOf?.(game) ?? [];
    for (const actors of [game.heroes, game.ghosts, others, [rival]]) {
      for (const actor of actors) if (actor) this.glides.get(actor)?.follow(actor);
    }
    for (const hero of game.heroes) noteTurn(hero, game.tick);
    this.effects.answer(game, others);
    this.landscape.answer(this.effects, game);
    if (game.phase === 'bite') this.frozenTicks++;
    const sweep = (game.tick - game.phaseStartedAt) / TICKS_PER_SECOND / SHIMMER_SWEEP_SECONDS;
    if (game.phase === 'cleared' && sweep < 1) {
      const { x, y, width, height } = this.camera.view;
      this.effects.twinkle(x + width * sweep, y, height);
    }
  }

  draw(blend: number, dressing: Dressing): void {
    const { game, pen, textures, comfort, camera, landscape, surface } = this;
    // Once a frame, so that where a ghost steps aside all that is drawn on it goes too.
    const blended = new Map<Actor, Glide>();
    const glideOf = (actor: Actor): Glide =>
      blended.get(actor) ?? blended.set(actor, this.glideOf(actor, blend)).get(actor)!;
    const time = (game.tick + blend) / TICKS_PER_SECOND;
    const phaseTime = time - game.phaseStartedAt / TICKS_PER_SECOND;
    const motionTicks = game.tick - this.frozenTicks + (game.phase === 'bite' ? 0 : blend);
    const motionTime = Math.max(0, motionTicks) / TICKS_PER_SECOND;
    const heroes = game.heroes.map(glideOf);
    if (this.dolly) camera.centreOn(this.dolly.centreFor(heroes[0]!, camera.span, time));
    else camera.aim(heroes, comfort.reducedMotion ? STEADY : this.effects.lensAt(time));
    const { view } = camera;
    const frame: Frame = {
      game,
      pen,
      textures,
      easel: this.ground.easel,
      comfort,
      dressing,
      glideOf,
      moodOf: (figure) => this.effects.moodOf(figure, time),
      view,
      blend,
      time,
      motionTime,
      phaseTime,
    };
    const ghosts = game.ghosts.filter((ghost) => isInView(frame, glideOf(ghost)));
    const bodies = ghosts.filter(({ state }) => state !== 'eyes');
    makeRoom(
      bodies.map((it) => ({ way: it.seat ?? it.index, at: glideOf(it) })),
      ROOM.ghosts,
    );
    // The first frame has the whole ground to paint.
    if (this.framesDrawn++ > 0) this.prepare(frame);

    // The ground stays on the canvas while the view moves over it.
    const whole = { ...frame, view: camera.drawn };
    this.ground.draw(whole, surface.beginFrame(camera.shot));
    const ground = pen.take();
    if (this.ground.isBehind) this.redraw();
    if (this.isCold && this.framesDrawn === 1) {
      surface.finishFrame(ground, [], this.ground);
      return this.redraw();
    }
    if (game.phase === 'cleared' && !comfort.reducedFlashing) {
      const sweep = comfort.reducedMotion ? 1 : progress(phaseTime, 0, SHIMMER_SWEEP_SECONDS);
      this.ground.drawShimmer(whole, view.x + view.width * sweep);
    }
    if (!comfort.reducedFlashing && !comfort.reducedMotion)
      for (const wave of this.effects.wavesAt(time)) this.ground.drawWave(whole, wave);
    drawWeather(frame);
    landscape.drawOnGround?.(frame, game);
    drawPickups(frame);
    if (dressing.route) drawRoute(frame, dressing.route);
    if (dressing.rival) drawRival(frame, glideOf(dressing.rival));
    landscape.drawUnderGhosts?.(frame, game);
    this.drawCast(frame, ghosts);
    surface.finishFrame(ground, pen.take(), this.ground);
    this.tellPage(frame, ghosts);
  }

  destroy(): void {
    onStage.value = null;
    this.surface.destroy();
  }

  private tellPage({ game, glideOf, view }: Frame, ghosts: readonly Ghost[]): void {
    const { landscape, filled } = this;
    const others = landscape.actorsOf?.(game).filter((actor) => actor !== null) ?? [];
    // A peephole would give away a ghost that is meant to be hidden.
    const seen = ghosts.filter((ghost) => !landscape.isVeiled?.(game, ghost));
    const figures = [...game.heroes, ...seen, ...others]
      .map(glideOf)
      .map(({ x, y }) => ({ x, y, radius: FIGURE_RADIUS }))
      .concat(landscape.giantsOf?.(game) ?? []);
    onStage.value = { heroes: game.heroes.map(glideOf), figures, view, filled };
  }

  /** What matters more is drawn later: effects and labels, then what may be bitten, dangers, and heroes. */
  private drawCast(frame: Frame, inView: readonly Ghost[]): void {
    const { landscape } = this;
    const { game, dressing, glideOf, comfort, phaseTime } = frame;
    const ghosts = [...inView].sort((a, b) => Number(isDangerous(a)) - Number(isDangerous(b)));
    const veiled = new Set(ghosts.filter((ghost) => landscape.isVeiled?.(game, ghost)));
    const draw = (ghost: Ghost): void =>
      drawGhost(frame, ghost, glideOf(ghost), ghosts.length <= MOST_GLOWING_GHOSTS);
    const others = landscape.actorsOf?.(game) ?? [];
    const flown = comfort.reducedMotion ? 1 : easeOut(progress(phaseTime, 0, DEATH.thrownBy));
    // Copies, since the camera and the page go by a hero's true place.
    const places = game.heroes.map((hero) => {
      const { x, y, visibility } = glideOf(hero);
      const by = throwOf(game, hero, others);
      return { way: hero.seat, at: { x: x + flown * by.x, y: y + flown * by.y, visibility } };
    });
    makeRoom(places, ROOM.heroes);

    if (dressing.showsTargets) for (const ghost of ghosts) drawTarget(frame, ghost, glideOf(ghost));
    veiled.forEach(draw);
    landscape.drawVeil?.(frame, game);
    landscape.drawOverVeil?.(frame, game);
    this.effects.draw(frame);
    game.heroes.forEach((hero, i) => drawHeroMarks(frame, hero, places[i]!.at));
    landscape.drawHazards?.(frame, game);
    for (const ghost of ghosts) if (!veiled.has(ghost)) draw(ghost);
    landscape.drawOverGhosts?.(frame, game);
    game.heroes.forEach((hero, i) => drawHero(frame, hero, places[i]!.at));
  }

  private glideOf(actor: Actor, blend: number): Glide {
    let glide = this.glides.get(actor);
    if (!glide) {
      this.glides.set(actor, (glide = new Glide(this.game.board.maze)));
      glide.follow(actor);
    }
    glide.blend(blend);
    return glide;
  }

  /** One figure a frame, to spread the work over the wait before play. */
  private prepare(frame: Frame): void {
    const { players, ghosts } = frame.game;
    const isNew = (key: string): boolean =>
      !this.prepared.has(key) && Boolean(this.prepared.add(key));
    // A player who is a ghost may be the hero at any moment.
    const seat = players.findIndex(({ role }, it) => role && isNew(`hero ${it}`));
    if (seat >= 0) return prepareHero(frame, seat);
    const ghost = ghosts
      .slice(0, Math.max(frame.game.tuning.ghostKinds.length, MAX_PLAYERS))
      .find((it) => isNew(`ghost ${it.index} ${it.seat}`));
    if (ghost) return prepareGhost(frame, ghost);
    const next = this.preparations.shift();
    if (next) next(frame);
    else if (!frame.comfort.reducedFlashing) this.ground.prepareShimmer();
  }
}
