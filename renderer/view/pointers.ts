/** Shows the way to what matters: by an arrow at a hero's side, and by a badge at the edge of the view. */
import type { Drawing } from '../art/library';
import type { Point } from '../maze/maze';
import type { Hero } from '../rules/world';
import { keptIn } from './edges';
import { isInView, sway, type Frame } from './frame';
import { INK, type Texture } from './textures';

const FEW = 2;
/** In tiles: how far from the hero its arrow floats. */
const ARROW_AT = 1.8;
/** In tiles. The inset leaves room for the badge's own arrow. */
const BADGE = { size: 1.5, inset: 1.7, arrowAt: 1.1 };

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function nearestFirst(places: readonly Point[], to: Point): Point[] {
  return places.toSorted((a, b) => distance(a, to) - distance(b, to));
}

/** To the nearest of the places, unless the hero is all but there. */
export function drawPointer(
  frame: Frame,
  hero: Hero,
  places: readonly Point[],
  colour: string,
): void {
  const from = frame.glideOf(hero);
  const [to] = nearestFirst(places, from);
  if (!to || frame.game.phase !== 'playing' || distance(from, to) <= 2 * ARROW_AT) return;
  const pose = towards(from, to, ARROW_AT + 0.12 * sway(frame, 2));
  frame.pen.draw(arrowOf(frame, colour), { ...pose, alpha: from.visibility });
}

/** For a place that is out of view. Returns where the badge is, if there is one. */
export function drawAtEdge(
  frame: Frame,
  place: Point,
  layers: readonly Drawing[],
  colour: string,
): Point | undefined {
  const { pen, textures, view } = frame;
  if (isInView(frame, place, 0)) return undefined;
  const at = keptIn(view, place, { width: 2 * BADGE.inset, height: 2 * BADGE.inset });
  pen.draw(textures.dot(INK, 1.2 * BADGE.size), at);
  pen.draw(textures.ring(colour, 1.15 * BADGE.size), at);
  for (const layer of layers) pen.draw(textures.drawing(layer, 0.8 * BADGE.size), at);
  pen.draw(arrowOf(frame, colour), towards(at, place, BADGE.arrowAt));
  return at;
}

function towards(from: Point, to: Point, out: number): Point & { rotation: number } {
  const rotation = Math.atan2(to.y - from.y, to.x - from.x);
  return { x: from.x + out * Math.cos(rotation), y: from.y + out * Math.sin(rotation), rotation };
}

/** It has a shaft, or it would pass for a sweet. */
function arrowOf({ textures }: Frame, colour: string): Texture {
  return textures.painted(`arrow ${colour}`, 1.1, 1.1, (brush) => {
    brush.scale(brush.canvas.width, brush.canvas.width);
    const shape = new Path2D('M.92 .5L.54 .16V.39H.1V.61H.54V.84Z');
    Object.assign(brush, {
      fillStyle: colour,
      strokeStyle: INK,
      lineWidth: 0.14,
      lineJoin: 'round',
    });
    brush.stroke(shape);
    brush.fill(shape);
  });
}

/** What is left to be done: the nearest few that are out of view have badges, and heroes are pointed to the last few. */
export function pointOut(
  frame: Frame,
  places: readonly Point[],
  layers: readonly Drawing[],
  colour: string,
): void {
  const { heroes } = frame.game;
  const unseen = places.filter((at) => !isInView(frame, at, 0));
  for (const at of nearestFirst(unseen, frame.glideOf(heroes[0]!)).slice(0, FEW))
    drawAtEdge(frame, at, layers, colour);
  if (places.length > FEW) return;
  for (const hero of heroes) drawPointer(frame, hero, places, colour);
}
