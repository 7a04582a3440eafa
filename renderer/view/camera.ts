import type Phaser from 'phaser';
import { scrolls, type Maze, type Point, type Size } from '../maze/maze';
import type { Area } from '../maze/wall-outline';
import { isWithin, LEASH } from '../rules/leash';
import { STEPS_PER_TILE } from '../rules/units';
import type { Lens } from './effects';
import { centreOfView, marginOf } from './framing';
import { CHUNK } from './ground-chunks';
import { heroesInView } from './heroes-in-view';

/** Far enough out to show heroes at the full stretch of their leash. */
const LEAST_ZOOM = 0.55;
/** In tiles: what is kept in view around the heroes. */
const ELBOW_ROOM: Size = { width: 12, height: 6 };
/** In tiles: heroes farther apart than this have a tunnel between them, for a moment. */
const IN_SIGHT: Size = {
  width: LEASH.width / STEPS_PER_TILE + ELBOW_ROOM.width / 2,
  height: LEASH.height / STEPS_PER_TILE + ELBOW_ROOM.height / 2,
};

/** Keeps the heroes in view, zooming out as they part. */
export class Camera {
  /** The tiles in view. */
  view: Area = { x: 0, y: 0, width: 0, height: 0 };
  /** The same in whole pixels from the maze's corner. `null` while it is zoomed in or out. */
  viewInPixels: Area | null = null;
  private readonly camera: Phaser.Cameras.Scene2D.Camera;
  private readonly maze: Maze;
  private readonly margin: number;
  private readonly tileSize: number;

  constructor(camera: Phaser.Cameras.Scene2D.Camera, maze: Maze, tileSize: number) {
    this.camera = camera;
    this.maze = maze;
    this.margin = marginOf(maze);
    this.tileSize = tileSize;
  }

  aim(everyone: readonly Point[], { jolt, push, towards }: Lens): void {
    const { camera, maze, tileSize } = this;
    const heroes = scrolls(maze) ? this.thoseOnThisSide(everyone) : everyone;
    const along = (axis: 'x' | 'y', side: keyof Size) => {
      const places = heroes.map((hero) => hero[axis]);
      const [least, most] = [Math.min(...places), Math.max(...places)];
      const wanted = Math.min(most - least + ELBOW_ROOM[side], maze[side]);
      return { middle: (least + most) / 2, zoom: camera[side] / tileSize / wanted };
    };
    const [across, down] = [along('x', 'width'), along('y', 'height')];

    // Chunks have to begin and end on whole pixels, or the seams between them would show.
    const usual = Math.max(LEAST_ZOOM, Math.min(1, across.zoom, down.zoom));
    const zoom = Math.ceil(usual * (1 + push) * CHUNK) / CHUNK;
    const scale = tileSize * zoom;
    const shown = { width: camera.width / scale, height: camera.height / scale };
    const unpushed = { width: shown.width * (1 + push), height: shown.height * (1 + push) };
    const centre = centreOfView(maze, this.margin, unpushed, { x: across.middle, y: down.middle });
    // What it pushes in on stays where it is on the screen.
    for (const axis of ['x', 'y'] as const)
      centre[axis] += ((towards[axis] - centre[axis]) * push) / (1 + push);
    const left = Math.round((centre.x + jolt) * scale - camera.width / 2);
    const top = Math.round(centre.y * scale - camera.height / 2);
    camera
      .setZoom(zoom)
      .centerOn((left + camera.width / 2) / zoom, (top + camera.height / 2) / zoom);
    this.view = { x: left / scale, y: top / scale, ...shown };
    heroesInView.value = { places: everyone, view: this.view };
    const { width, height } = camera;
    this.viewInPixels = zoom === 1 ? { x: left, y: top, width, height } : null;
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
