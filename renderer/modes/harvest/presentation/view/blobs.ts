/** Heaps of discs, of which leaves, banks and pebbles are made. */
import type { Point, Tile } from '../../../../maze/maze';
import { scramble } from '../../../../maze/random';
import type { Area } from '../../../../maze/wall-outline';
import type { Brush } from '../../../../view/paint/easel';

export interface Blob extends Point {
  radius: number;
}

/** In tiles: an area has a margin for tracing outlines, of which blobs need this much less. */
const SPARE_MARGIN = 1;

export function withinReach({ x, y, width, height }: Area): Area {
  const spare = SPARE_MARGIN;
  return {
    x: x + spare,
    y: y + spare,
    width: width - 2 * spare - 1,
    height: height - 2 * spare - 1,
  };
}

/** From 0 to 1, and always the same for a parcel, so that chunks agree where they meet. */
export function chanceAt(tile: Tile, salt: number): number {
  return (scramble(tile * 16 + salt) % 256) / 255;
}

/** `shift` is towards the bottom right, away from the moon. */
export function paintBlobs(
  brush: Brush,
  blobs: readonly Blob[],
  colour: string,
  scale = 1,
  shift = 0,
): void {
  brush.fillStyle = colour;
  // One by one: a single path of hundreds of overlapping discs is far slower to fill.
  for (const { x, y, radius } of blobs) {
    brush.beginPath();
    brush.arc(x + shift / 2, y + shift, radius * scale, 0, 2 * Math.PI);
    brush.fill();
  }
}
