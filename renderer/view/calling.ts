import type { Point } from '../maze/maze';
import type { Frame } from './frame';

/** A ring that spreads from a place again and again, to that size in tiles. */
export function drawCall(frame: Frame, at: Point, colour: string, size: number): void {
  const spread = frame.comfort.reducedMotion ? 0.5 : (frame.motionTime * 0.8) % 1;
  const pose = { ...at, scaleX: 0.3 + 0.7 * spread, alpha: 1 - spread };
  frame.pen.draw(frame.textures.ring(colour, size), pose);
}
