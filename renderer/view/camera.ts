import { scrolls, type Maze, type Point, type Size } from '../maze/maze';
import type { Area } from '../maze/wall-outline';
import { isWithin, LEASH } from '../rules/leash';
import { STEPS_PER_TILE } from '../rules/units';
import { keptIn } from './edges';
import type { Lens } from './effects';
import { centreOfView, marginOf } from './framing';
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

/** Keeps the heroes in view, zooming out as they part. */
export class Camera {
  /** The tiles in view. */
  view: Area = { x: 0, y: 0, width: 0, height: 0 };
  /** The same in pixels. */
  shot: Shot = { ...this.view, zoom: 1 };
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
    const zoom = Math.ceil(usual * (1 + push) * CHUNK) / CHUNK;
    const scale = tileSize * zoom;
    const shown = { width: screen.width / scale, height: screen.height / scale };
    const unpushed = { width: shown.width * (1 + push), height: shown.height * (1 + push) };
    const centre = centreOfView(maze, this.margin, unpushed, { x: across.middle, y: down.middle });
    if (push > 0) Object.assign(centre, centreOfPush(centre, shown, heroes, push, towards));
    const left = Math.round((centre.x + jolt) * scale - screen.width / 2);
    const top = Math.round(centre.y * scale - screen.height / 2);
    this.view = { x: left / scale, y: top / scale, ...shown };
    this.shot = { x: left, y: top, width: screen.width, height: screen.height, zoom };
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
