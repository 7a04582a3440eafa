/** A ring's light, which lies on the ground so that it hides nobody. */
import { middleOf, type Maze, type Point, type Tile } from '../../../maze/maze';
import { STEPS_PER_TILE, TICKS_PER_SECOND } from '../../../rules/units';
import { easeOut, isInView, progress, type Frame } from '../../../view/frame';
import type { RingClosed, Rings } from '../state';
import { LIGHT } from './colours';
import { areaOf, centreOfArea } from './shapes';

/** In tiles: the most that a flash's picture measures before it is stretched. */
const LARGEST_CANVAS = 9;
const SECONDS = { usual: 0.6, great: 0.95 };

interface Flash {
  ring: RingClosed;
  from: Tile;
  startsAt: number;
  lasts: number;
  /** It comes too soon after another to be bright. */
  isDim: boolean;
}

/** By a night's state, so a jump in time leaves none behind. */
const flashes = new WeakMap<object, Flash[]>();

export function beginFlash(
  { world, state }: Rings,
  ring: RingClosed,
  from: Tile,
  isGreat: boolean,
  isDim: boolean,
): void {
  const startsAt = world.tick / TICKS_PER_SECOND;
  const others = flashes.get(state)?.filter((it) => startsAt < it.startsAt + it.lasts) ?? [];
  flashes.set(state, [
    ...others,
    { ring, from, startsAt, lasts: SECONDS[isGreat ? 'great' : 'usual'], isDim },
  ]);
}

export function drawFlashes(frame: Frame, { world, state }: Rings): void {
  for (const flash of flashes.get(state) ?? []) {
    const age = (frame.time - flash.startsAt) / flash.lasts;
    if (age >= 1) continue;
    drawReach(frame, world.board.maze, flash, age);
    drawCurrent(frame, world.board.maze, flash, age);
  }
}

/** Light runs both ways under the line from where it closed. */
function drawCurrent(
  frame: Frame,
  maze: Maze,
  { ring: { loop }, from, isDim }: Flash,
  age: number,
): void {
  const { reducedMotion, reducedFlashing } = frame.comfort;
  const start = loop.indexOf(from);
  loop.forEach((tile, i) => {
    const apart = Math.min(Math.abs(i - start), loop.length - Math.abs(i - start));
    const [at, litAt] = [middleOf(maze, tile), reducedMotion ? 0 : (0.7 * apart) / loop.length];
    if (age < litAt || !isInView(frame, at)) return;
    const alpha =
      (reducedFlashing || isDim ? 0.4 : 1) * (1 - progress(age, litAt + 0.15, litAt + 0.65));
    frame.pen.draw(frame.textures.glow(LIGHT.edge, 2.4), { ...at, alpha });
  });
}

/** It covers just the ground on which ghosts are bitten, so that a player learns how far that is. */
function drawReach(frame: Frame, maze: Maze, { ring, isDim }: Flash, age: number): void {
  const [area, reach] = [areaOf(maze, ring.loop), ring.reach / STEPS_PER_TILE];
  const [width, height] = [area.width - 1 + 2 * reach, area.height - 1 + 2 * reach];
  const stretch = Math.max(1, Math.max(width, height) / LARGEST_CANVAS);
  const centre = centreOfArea(area);
  const texture = frame.textures.painted(
    `flash ${ring.loop.join()}`,
    width / stretch,
    height / stretch,
    (brush) => {
      brush.scale(brush.canvas.width / width, brush.canvas.height / height);
      brush.translate(width / 2 - centre.x, height / 2 - centre.y);
      paintReach(
        brush,
        ring.loop.map((tile) => middleOf(maze, tile)),
        reach,
      );
    },
  );
  const { reducedMotion, reducedFlashing } = frame.comfort;
  const grown = reducedMotion ? 1 : 0.45 + 0.55 * easeOut(progress(age, 0, 0.35));
  const alpha = (reducedFlashing || isDim ? 0.3 : 1) * (1 - progress(age, 0.25, 1));
  frame.pen.draw(texture, { ...centre, scaleX: stretch * grown, alpha });
}

/** Rubbed away from within, it is left bright at the edge. */
function paintReach(
  brush: CanvasRenderingContext2D,
  corners: readonly Point[],
  reach: number,
): void {
  for (const { x, y } of corners) brush.lineTo(x, y);
  brush.closePath();
  const strokeTo = (inset: number, strokeStyle: string): void =>
    Object.assign(brush, {
      strokeStyle,
      lineJoin: 'round',
      lineWidth: Math.max(0.01, 2 * (reach - inset)),
    }).stroke();
  strokeTo(0, LIGHT.core);
  strokeTo(0.12, LIGHT.spill);
  brush.globalCompositeOperation = 'destination-out';
  for (let inset = 0.2; inset < 1.5; inset += 0.12) strokeTo(inset, '#00000040');
}
