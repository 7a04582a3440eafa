/** Walls with some depth: the traced outline is raised into a top, over a front and a shadow. */
import type { Point } from '../../../maze/maze';
import { scramble } from '../../../maze/random';
import type { Area, Outline } from '../../../maze/wall-outline';
import type { Brush } from '../easel';
import { pathOf, stroke } from '../walls';
import { RISE, TRIM_REACH, type Side } from './material';
import type { Swatches } from './swatches';

const SHADOW = { x: 0.1, y: 0.14, colour: '#00000873' };
const INK = '#07040f';
const VERSIONS = 5;

function moved(path: Path2D, x: number, y: number): Path2D {
  const copy = new Path2D();
  copy.addPath(path, { e: x, f: y });
  return copy;
}

export function topOf(path: Path2D): Path2D {
  return moved(path, 0, -RISE);
}

export function paintShadows(brush: Brush, outlines: Outline[]): void {
  Object.assign(brush, { fillStyle: SHADOW.colour }).fill(
    moved(pathOf(outlines), SHADOW.x, RISE + SHADOW.y),
  );
}

/** Trims that could not show in the area are left out. */
export function paintSolidWalls(
  brush: Brush,
  swatches: Swatches,
  outlines: Outline[],
  shown: Area,
): void {
  const { material, light } = swatches;
  const path = pathOf(outlines);
  const [top, foot] = [topOf(path), moved(path, 0, RISE)];
  for (const part of [foot, path]) stroke(brush, part, INK, 0.16);
  brush.fillStyle = swatches.patternOf(material.front);
  for (const part of [foot, path]) brush.fill(part);
  Object.assign(brush, { fillStyle: swatches.patternOf(material.top) }).fill(top);
  for (const { colour, width } of material.edgings) stroke(brush, top, light(colour), width);

  for (const { on, apart, draw } of material.trims)
    for (const at of spotsAlong(outlines, on, apart, shown))
      swatches.stamp(
        brush,
        draw,
        at,
        scramble(Math.round(at.x * 12) + 8192 * Math.round(at.y * 12)) % VERSIONS,
      );
}

/** They go by the maze's own grid, so that two chunks agree where they meet. */
export function* spotsAlong(
  outlines: Outline[],
  sides: readonly Side[],
  apart: number,
  shown: Area,
): Generator<Point> {
  for (const corners of outlines)
    for (const [i, from] of corners.entries()) {
      const to = corners[(i + 1) % corners.length]!;
      const along = Math.abs(to.x - from.x) > Math.abs(to.y - from.y) ? 'x' : 'y';
      const [first, last] = to[along] > from[along] ? [from, to] : [to, from];
      // The wall is on an outline's right.
      const facing: Side[] =
        along === 'y' ? ['flank'] : first === from ? ['back'] : ['front', 'foot'];
      for (const side of facing.filter((it) => sides.includes(it))) {
        const end = last[along] - last.radius / 2;
        for (
          let nth = Math.ceil((first[along] + first.radius / 2) / apart - 0.5);
          (nth + 0.5) * apart <= end;
          nth++
        ) {
          const spot = { x: first.x, y: first.y, [along]: (nth + 0.5) * apart };
          spot.y += side === 'foot' ? RISE : -RISE;
          if (isNear(shown, spot)) yield spot;
        }
      }
    }
}

function isNear({ x, y, width, height }: Area, spot: Point): boolean {
  return (
    Math.abs(spot.x - x - width / 2) < width / 2 + TRIM_REACH &&
    Math.abs(spot.y - y - height / 2) < height / 2 + TRIM_REACH
  );
}
