import { scrolls, type Maze, type Point, type Size } from '../maze/maze';
import type { Area } from '../maze/wall-outline';
import { isWithin, LEASH } from '../rules/leash';
import { STEPS_PER_TILE } from '../rules/units';
import { keptIn } from './edges';
import type { Lens } from './effects';
import { centreOfView, isShownWhole, marginOf } from './framing';
import { CHUNK } from './ground-chunks';
import type { Shot } from './surface';

/** Far enough out to show heroes at the full stretch of their leash. */
const LEAST_ZOOM = 0.55;
/** In tiles: what is kept in view around the heroes. */
const ELBOW_ROOM: Size = { width: 12, height: 6 };
/** In tiles: heroes farther apart than this have a tunnel between them, for a moment. */
const IN_SIGHT: Size = {
  width: LEASH.width / STEPS_PER_TILE + ELBOW_ROOM.width / 2,
  height: LEASH.height / STEPS_PER_TILE + ELBOW_ROOM.height / 2,
};

/** In tiles: the room that a push makes round its subject, past the maze's edge if need be, and round a hero. */
const PUSH_ROOM = { subject: 9, hero: 2.4 };
/** In tiles for each unit of push: how far the view may slide to make that room. */
const PUSH_SLIDE = 24;

/** How the page shows the canvas: scaled from its corner, and then moved by shares of its size. */
export interface Enlargement extends Point {
  scale: number;
}

/**
 * Keeps the heroes in view, zooming out as they part. A push or a jolt is left to the page, which
 * enlarges and moves the canvas, so that nothing has to be drawn again for it.
 */
export class Camera {
  /** The tiles in view. */
  view: Area = { x: 0, y: 0, width: 0, height: 0 };
  /** The tiles on the canvas. In a push they are more. */
  drawn: Area = this.view;
  /** The same in pixels. */
  shot: Shot = { ...this.view, zoom: 1 };
  enlargement: Enlargement = { x: 0, y: 0, scale: 1 };
  private readonly screen: Size;
  private readonly maze: Maze;
  private readonly margin: number;
  private readonly tileSize: number;

  constructor(screen: Size, maze: Maze, tileSize: number) {
    this.screen = screen;
    this.maze = maze;
    this.margin = marginOf(maze);
    this.tileSize = tileSize;
  }

  /** How many tiles are in view, when it is neither zoomed nor pushed. */
  get span(): Size {
    const { screen, tileSize } = this;
    return { width: screen.width / tileSize, height: screen.height / tileSize };
  }

  /** For whoever chooses the view by rules of their own. */
  centreOn(centre: Point): void {
    const { screen, tileSize } = this;
    const x = Math.round(centre.x * tileSize - screen.width / 2);
    const y = Math.round(centre.y * tileSize - screen.height / 2);
    this.view = this.drawn = { x: x / tileSize, y: y / tileSize, ...this.span };
    this.shot = { x, y, ...screen, zoom: 1 };
  }

  aim(everyone: readonly Point[], { jolt, push, towards }: Lens): void {
    const { screen, maze, tileSize } = this;
    const heroes = scrolls(maze) ? this.thoseOnThisSide(everyone) : everyone;
    const along = (axis: 'x' | 'y', side: keyof Size) => {
      const places = heroes.map((hero) => hero[axis]);
      const [least, most] = [Math.min(...places), Math.max(...places)];
      const wanted = Math.min(most - least + ELBOW_ROOM[side], maze[side]);
      return { middle: (least + most) / 2, zoom: screen[side] / tileSize / wanted };
    };
    const [across, down] = [along('x', 'width'), along('y', 'height')];

    // Chunks have to begin and end on whole pixels, or the seams between them would show.
    const usual = Math.max(LEAST_ZOOM, Math.min(1, across.zoom, down.zoom));
    const zoom = Math.ceil(usual * CHUNK) / CHUNK;
    const [scale, enlarged] = [tileSize * zoom, 1 + push];
    const whole = { width: screen.width / scale, height: screen.height / scale };
    const shown = { width: whole.width / enlarged, height: whole.height / enlarged };
    const unpushed = centreOfView(maze, this.margin, whole, { x: across.middle, y: down.middle });
    const centre = push > 0 ? centreOfPush(unpushed, shown, heroes, push, towards) : unpushed;

    // In the canvas's pixels: where the view begins, and where the canvas has to.
    const edges = (axis: 'x' | 'y', side: keyof Size, jolted: number) => {
      const seen = screen[side] / enlarged;
      const startAt = (middle: number): number =>
        Math.round(enlarged * (middle * scale - seen / 2)) / enlarged;
      const view = startAt(centre[axis] + jolted);
      // Beside a maze that is shown whole, a jolt uncovers nothing.
      const needed = isShownWhole(maze) ? startAt(centre[axis]) : view;
      return { view, canvas: startOfCanvas(this.shot[axis], needed, screen[side] - seen) };
    };
    const [left, top] = [edges('x', 'width', jolt), edges('y', 'height', 0)];
    this.view = { x: left.view / scale, y: top.view / scale, ...shown };
    this.drawn = { x: left.canvas / scale, y: top.canvas / scale, ...whole };
    this.shot = { x: left.canvas, y: top.canvas, width: screen.width, height: screen.height, zoom };
    this.enlargement = {
      x: (enlarged * (left.canvas - left.view)) / screen.width,
      y: (enlarged * (top.canvas - top.view)) / screen.height,
      scale: enlarged,
    };
  }

  /** The view stays where it is until all have gone through, and does not swing to the middle. */
  private thoseOnThisSide(heroes: readonly Point[]): readonly Point[] {
    const { x, y, width, height } = this.view;
    const away = (hero: Point): number =>
      Math.hypot(hero.x - x - width / 2, hero.y - y - height / 2);
    const nearest = heroes.reduce((best, hero) => (away(hero) < away(best) ? hero : best));
    return heroes.filter((hero) => isWithin(IN_SIGHT, hero, nearest));
  }
}

/** The canvas is `spare` pixels larger than the view. It stays where it was for as long as it holds that. */
function startOfCanvas(last: number, view: number, spare: number): number {
  const holds = Math.round(view) >= last && Math.round(view - spare) <= last;
  return holds ? last : Math.round(view - spare / 2);
}

/** Its subject stays where it is on the screen, unless that is near the edge. No hero is pushed out of view. */
function centreOfPush(
  usual: Point,
  shown: Size,
  heroes: readonly Point[],
  push: number,
  towards: Point,
): Point {
  const showing = (at: Point, room: number, centre: Point): Point => {
    const { width, height } = shown;
    const reach = { x: at.x - width, y: at.y - height, width: 2 * width, height: 2 * height };
    return keptIn(reach, centre, { width: width + room, height: height + room });
  };
  const still = {
    x: usual.x + ((towards.x - usual.x) * push) / (1 + push),
    y: usual.y + ((towards.y - usual.y) * push) / (1 + push),
  };
  const roomy = showing(towards, Math.min(PUSH_ROOM.subject, shown.height), still);
  const wanted = heroes.reduce((centre, hero) => showing(hero, PUSH_ROOM.hero, centre), roomy);
  // By how far it has pushed, so that the view neither jumps in nor jumps back.
  const slid = (by: number): number => Math.sign(by) * Math.min(Math.abs(by), PUSH_SLIDE * push);
  return { x: still.x + slid(wanted.x - still.x), y: still.y + slid(wanted.y - still.y) };
}
