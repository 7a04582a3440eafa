/** Walls that are about to fall crack, those about to rise are pegged out, and then the stones fly. */
import { paletteOf, themeOf, type Palette } from '../../../art/themes';
import { middleOf, TILE, type Size, type Tile } from '../../../maze/maze';
import { scramble } from '../../../maze/random';
import { EMBER, type Effects } from '../../../view/effects';
import { easeOut, progress, sway, type Frame } from '../../../view/frame';
import type { Texture } from '../../../view/textures';
import { cornerOf, QUARTERS, sizeOfQuarter, tilesOf, type Quarter } from '../frame';
import { growthOf } from '../growths';
import type { Growth, Quarters } from '../state';

/** In a square of one. */
const CRACKS = [
  'M.1 .2L.42 .38L.36 .6L.66 .7L.84 .92M.42 .38L.7 .26',
  'M.86 .12L.58 .36L.66 .56L.3 .68L.14 .9M.58 .36L.32 .24',
  'M.5 .06L.4 .34L.62 .52L.46 .74L.54 .94M.62 .52L.88 .48',
];
const STONES = ['M.2 .3L.6 .12L.88 .45L.7 .85L.25 .8Z', 'M.12 .55L.45 .15L.85 .3L.75 .8Z'];
/** In seconds, and in tiles a second squared. */
const RUBBLE = { lasts: 0.7, gravity: 9 };
const RISE_SECONDS = 0.5;
const TINT = { crumbling: 0.1, regrown: 0.3 };

interface Rebuilding {
  falls: Tile[];
  rises: Tile[];
}

function rebuilding(maze: Size, quarter: Quarter, from: Growth, to: Growth): Rebuilding {
  const wallsOnlyIn = (one: Growth, other: Growth): Tile[] =>
    tilesOf(maze, quarter).filter(
      (_, spot) => one.tiles[spot] === TILE.wall && other.tiles[spot] !== TILE.wall,
    );
  return { falls: wallsOnlyIn(from, to), rises: wallsOnlyIn(to, from) };
}

const paletteIn = ({ game, comfort }: Frame): Palette =>
  paletteOf(themeOf(game.plan.maze), comfort.highContrast);

function inUnitSquare(
  { textures }: Frame,
  key: string,
  size: number,
  paint: (brush: CanvasRenderingContext2D) => void,
): Texture {
  return textures.painted(key, size, size, (brush) => {
    brush.scale(brush.canvas.width, brush.canvas.height);
    Object.assign(brush, { lineCap: 'round', lineJoin: 'round' });
    paint(brush);
  });
}

const crack = (frame: Frame, kind: number): Texture =>
  inUnitSquare(frame, `crack ${kind}`, 1, (brush) => {
    const path = new Path2D(CRACKS[kind]);
    Object.assign(brush, { strokeStyle: `${EMBER}55`, lineWidth: 0.2 }).stroke(path);
    Object.assign(brush, { strokeStyle: '#ffd9a0', lineWidth: 0.06 }).stroke(path);
  });

/** Hatched and flat, so that it is taken neither for a wall nor for something to eat. */
const footing = (frame: Frame): Texture =>
  inUnitSquare(frame, 'footing', 1, (brush) => {
    Object.assign(brush, {
      strokeStyle: paletteIn(frame).line,
      lineWidth: 0.08,
      lineCap: 'square',
    });
    brush.stroke(new Path2D('M0 .5L.5 0M0 1L1 0M.5 1L1 .5'));
  });

const stone = (frame: Frame, kind: number): Texture =>
  inUnitSquare(frame, `stone ${kind}`, 0.8, (brush) => {
    const [path, { wall, line }] = [new Path2D(STONES[kind]), paletteIn(frame)];
    Object.assign(brush, { fillStyle: wall, strokeStyle: line, lineWidth: 0.12 }).fill(path);
    brush.stroke(path);
  });

function tint(frame: Frame, quarter: Quarter, colour: string, alpha: number): void {
  const { width, height } = sizeOfQuarter(frame.game.board.maze);
  const { x, y } = cornerOf(frame.game.board.maze, quarter);
  const wash = frame.textures.painted(`wash ${colour} ${width}`, width, height, (brush) => {
    brush.scale(brush.canvas.width / width, brush.canvas.height / height);
    brush.roundRect(0, 0, width, height, 0.5);
    Object.assign(brush, { fillStyle: colour }).fill();
  });
  frame.pen.draw(wash, { x: x + width / 2, y: y + height / 2, alpha });
}

/** It spreads over the quarter tile by tile, and is complete well before the walls move. */
export function drawCrumbling(frame: Frame, self: Quarters): void {
  const { game } = frame;
  const { maze } = game.board;
  for (const quarter of QUARTERS) {
    const { crumbling } = self.state.quarters[quarter]!;
    if (!crumbling || game.phase !== 'playing') continue;
    const spread = 2 * progress(game.clock, crumbling.since, crumbling.until);
    tint(frame, quarter, EMBER, TINT.crumbling * Math.min(1, 2 * spread));
    // Made now, since the frame of the regrowth has enough to do.
    if (spread > 1) STONES.forEach((_, kind) => stone(frame, kind));
    const isReached = (tile: Tile): boolean => (scramble(tile) % 100) / 100 < spread;
    const { falls, rises } = rebuilding(
      maze,
      quarter,
      growthOf(self, quarter),
      growthOf(self, quarter, 1),
    );
    for (const tile of rises.filter(isReached))
      frame.pen.draw(footing(frame), middleOf(maze, tile));
    for (const tile of falls.filter(isReached)) {
      const { x, y } = middleOf(maze, tile);
      const tremor = 0.03 * spread * sway(frame, 13, tile / 5);
      frame.pen.draw(crack(frame, tile % CRACKS.length), { x: x + tremor, y });
    }
  }
}

/** For the tick on which it has regrown. */
export function rebuild(effects: Effects, self: Quarters, quarter: Quarter): void {
  const [before, now] = [growthOf(self, quarter, -1), growthOf(self, quarter)];
  const { maze } = self.world.board;
  const { falls, rises } = rebuilding(maze, quarter, before, now);
  const stones = falls.map((tile) => ({
    from: middleOf(maze, tile),
    speed: { x: 3 * (effects.chance() - 0.5), y: -1.5 - 2 * effects.chance() },
  }));
  effects.add(RUBBLE.lasts, (frame, age) => {
    const time = frame.comfort.reducedMotion ? 0 : age * RUBBLE.lasts;
    stones.forEach(({ from, speed }, i) =>
      frame.pen.draw(stone(frame, i % STONES.length), {
        x: from.x + speed.x * time,
        y: from.y + speed.y * time + (RUBBLE.gravity * time ** 2) / 2,
        rotation: 3 * speed.x * time,
        scaleX: 1 - age ** 3,
      }),
    );
  });
  effects.add(RISE_SECONDS, (frame, age) => {
    if (frame.comfort.reducedFlashing) return;
    const [{ line, core }, fading] = [paletteIn(frame), 1 - easeOut(age)];
    tint(frame, quarter, line, TINT.regrown * fading);
    for (const tile of rises)
      frame.pen.draw(frame.textures.glow(core, 2), {
        ...middleOf(maze, tile),
        alpha: 0.6 * fading,
      });
  });
  effects.shake(0.04, 0.2);
}
