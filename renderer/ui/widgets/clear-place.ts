/** Where a box can lie without hiding anyone. */
import type { Point } from '../../maze/maze';
import type { Area } from '../../maze/wall-outline';
import type { Disc } from '../../view/on-stage';

/** How many places are tried along each side of the room. */
const STEPS = 24;
/** A banner looks best in the middle, so it would rather go up or down than sideways. */
const SIDEWAYS_COST = 3;

/** 0 inside the box. */
export function distanceTo({ x, y, width, height }: Area, point: Point): number {
  return Math.hypot(
    Math.max(0, x - point.x, point.x - x - width),
    Math.max(0, y - point.y, point.y - y - height),
  );
}

export function hiddenBy(box: Area, figures: readonly Disc[]): Disc[] {
  return figures.filter((figure) => distanceTo(box, figure) < figure.radius);
}

/** The least move that takes the box off every figure and keeps it in the room. `null` if there is none. */
export function moveClear(box: Area, room: Area, figures: readonly Disc[]): Point | null {
  const movesAlong = (axis: 'x' | 'y', side: 'width' | 'height'): number[] => [
    0,
    ...Array.from(
      { length: STEPS + 1 },
      (_, step) => room[axis] + ((room[side] - box[side]) * step) / STEPS - box[axis],
    ),
  ];
  const costOf = ({ x, y }: Point): number => SIDEWAYS_COST * Math.abs(x) + Math.abs(y);
  const clear = movesAlong('x', 'width')
    .flatMap((x) => movesAlong('y', 'height').map((y) => ({ x, y })))
    .toSorted((a, b) => costOf(a) - costOf(b))
    .find(({ x, y }) => hiddenBy({ ...box, x: box.x + x, y: box.y + y }, figures).length === 0);
  return clear ?? null;
}
