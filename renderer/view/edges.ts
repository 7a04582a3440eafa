/** Keeps what happens near the edge of the view from being cut off by it. All in tiles. */
import type { Point, Size } from '../maze/maze';
import type { Area } from '../maze/wall-outline';

const contains = (view: Area, { x, y }: Point): boolean =>
  x >= view.x && y >= view.y && x <= view.x + view.width && y <= view.y + view.height;

/** The nearest centre at which something of that size is wholly in view. */
export function keptIn(view: Area, { x, y }: Point, { width, height }: Size): Point {
  return {
    x: Math.max(view.x + width / 2, Math.min(view.x + view.width - width / 2, x)),
    y: Math.max(view.y + height / 2, Math.min(view.y + view.height - height / 2, y)),
  };
}

/** Where something of that size gets to that is thrown from `from` at `to`, and bounces off the edges. */
export function bounced(view: Area, from: Point, to: Point, size: number): Point {
  if (!contains(view, from)) return to;
  const edge = keptIn(view, to, { width: size, height: size });
  return { x: 2 * edge.x - to.x, y: 2 * edge.y - to.y };
}

/** The centre of a label that stands `gap` clear of a place: over it, or under it where there is no room. */
export function besideIn(view: Area, at: Point, size: Size, gap: number, rise = 0): Point {
  const side = at.y - gap - size.height >= view.y ? -1 : 1;
  return keptIn(view, { x: at.x, y: at.y + side * (gap + size.height / 2 + rise) }, size);
}

/** Near enough, for figures and capitals. */
export function sizeOfLabel(text: string, size: number): Size {
  return { width: size * (0.62 * text.length + 0.3), height: size };
}
