import { hasAny } from '../../../maze/landmarks';
import { gridDistance, middleOf, TILE, type Point, type Tile } from '../../../maze/maze';
import type { Effects } from '../../../view/effects';
import { easeOut, sway, type Frame } from '../../../view/frame';
import { forEachTileInView } from '../../../view/tiles-in-view';
import { placeLesson } from '../../presentation/lessons';
import { defineShowing } from '../../presentation/showing';
import { CORN } from '../corn';

export const CORN_SHOWING = defineShowing(CORN, {
  ...placeLesson('corn', { art: 'places/corn-0' }, CORN.tiles),
  drawOnTop(frame, { world }) {
    const { maze } = world.board;
    if (!hasAny(maze, [TILE.corn])) return;
    const walkers = [...world.heroes, ...world.ghosts].map(frame.glideOf);
    forEachTileInView(
      frame,
      (tile) =>
        maze.tiles[tile] === TILE.corn && drawCorn(frame, middleOf(maze, tile), tile, walkers),
    );
  },
  answer(effects, _, { type }, at) {
    if (type === 'hero-hid') effects.burst(at, '#b8d95a', 8, 1.5);
    if (type === 'hero-given-away') startleCrows(effects, at);
  },
  sounds: { 'hero-hid': 'corn-rustles', 'hero-given-away': 'crow' },
  captioned: ['hero-given-away'],
});

function drawCorn(frame: Frame, at: Point, tile: Tile, walkers: readonly Point[]): void {
  const isParted = walkers.some((walker) => gridDistance(walker, at) < 1.4);
  const rotation = isParted ? 0.2 * sway(frame, 5, tile / 3) : 0.05 * sway(frame, 0.5, at.x / 9);
  const corn = frame.textures.drawing(
    { art: `places/corn-${(Math.floor(at.x) + Math.floor(at.y)) % 2}` },
    1.7,
  );
  frame.pen.draw(corn, { x: at.x, y: at.y - 0.15, rotation, alpha: isParted ? 0.3 : 1 });
}

function startleCrows(effects: Effects, at: Point): void {
  for (const side of [-1, 0.3, 1]) {
    effects.add(0.9, ({ pen, textures, comfort }, age) => {
      const flown = comfort.reducedMotion ? 0.3 : easeOut(age);
      const pose = {
        x: at.x + 1.8 * side * flown,
        y: at.y - 2.4 * flown,
        scaleX: Math.sign(side),
        scaleY: 1,
        alpha: 1 - age ** 3,
      };
      pen.draw(textures.drawing({ art: 'places/crow' }, 1.1), pose);
    });
  }
}
