import { hasAny } from '../../../maze/landmarks';
import { gridDistance, middleOf, TILE, type Point } from '../../../maze/maze';
import type { Effects } from '../../../view/effects';
import { easeOut, inTiles, sway, type Frame } from '../../../view/frame';
import { forEachTileInView } from '../../../view/tiles-in-view';
import { placeLesson } from '../../presentation/lessons';
import { defineShowing } from '../../presentation/showing';
import { CORN } from '../corn';

const SIZE = 1.7;
/** In tiles: stalks lean away from a walker who is this near. */
const PARTED_WITHIN = 1.5;
/** Radians. It leans by whole steps, each of which is a picture: a turned one costs several times as much. */
const TILT_STEP = 0.025;
const STEPS = { breeze: 2, parted: 16 };

export const CORN_SHOWING = defineShowing(CORN, {
  ...placeLesson('corn', { art: 'places/corn-0' }, CORN.tiles),
  // Over the wisps, and under the dark and the gloom, which are listed after it.
  drawVeil(frame, { world }) {
    const { maze } = world.board;
    if (!hasAny(maze, [TILE.corn])) return;
    const walkers = [...world.heroes, ...world.ghosts].map(frame.glideOf);
    forEachTileInView(
      frame,
      (tile) => maze.tiles[tile] === TILE.corn && drawCorn(frame, middleOf(maze, tile), walkers),
    );
  },
  afterTick(effects, { world: { heroes, board } }) {
    for (const hero of heroes) {
      const at = inTiles(hero);
      if (board.maze.tiles[Math.floor(at.y) * board.maze.width + Math.floor(at.x)] === TILE.corn)
        effects.mood(hero, 'hiding', at);
    }
  },
  answer(effects, _, { type }, at) {
    if (type === 'hero-hid') effects.burst(at, '#b8d95a', 8, 1.5);
    if (type === 'hero-given-away') startleCrows(effects, at);
  },
  sounds: { 'hero-hid': 'corn-rustles', 'hero-given-away': 'crow' },
  captioned: ['hero-given-away'],
});

/** It stands behind whoever walks through it, and bends out of their way. */
function drawCorn(frame: Frame, at: Point, walkers: readonly Point[]): void {
  const walker = walkers.find((it) => gridDistance(it, at) < PARTED_WITHIN);
  const art = (Math.floor(at.x) + Math.floor(at.y)) % 2;
  const push =
    walker && !frame.comfort.reducedMotion
      ? Math.min(1, PARTED_WITHIN - gridDistance(walker, at)) *
        (Math.sign(at.x - walker.x) || 2 * art - 1)
      : 0;
  const steps = walker
    ? 4 * Math.round((STEPS.parted / 4) * push)
    : Math.round(STEPS.breeze * sway(frame, 0.5, at.x / 9));
  const corn = frame.textures.assembled(`corn ${art} ${steps}`, () => ({
    layers: [{ art: `places/corn-${art}` }],
    size: SIZE,
    tilt: steps * TILT_STEP,
  }));
  frame.pen.draw(corn, { x: at.x + 0.3 * push, y: at.y - 0.15, alpha: walker ? 0.6 : 1 });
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
