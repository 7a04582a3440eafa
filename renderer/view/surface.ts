import type { Size } from '../maze/maze';
import type { Area } from '../maze/wall-outline';
import type { Sprite } from './pen';
import type { Smudges } from './smudges';

/** What the camera takes in. `x` and `y` are in whole pixels of the screen, from the maze's corner. */
export interface Shot extends Area {
  zoom: number;
}

export interface Ground {
  /** Smudges are put back in pieces that cross no multiple of this. */
  seam: number;
  /** What is there, if anything, and where its corner is. */
  under(area: Area): { canvas: HTMLCanvasElement; x: number; y: number } | undefined;
  /** Whether it hides whatever was there, which then need not be wiped first. */
  isOpaque(area: Area): boolean;
}

/** Shows a picture's frames: there is one for WebGL, and one for the plain canvas. */
export interface Surface {
  /** If it keeps the last frame, this returns where to note the ground's changes, in place of drawing the ground. */
  beginFrame(shot: Shot): Smudges | null;
  finishFrame(ground: readonly Sprite[], figures: readonly Sprite[], source: Ground): void;
  /** Leaves the canvas blank. */
  destroy(): void;
}

/** The stage's canvas, which outlasts its pictures. */
export interface Display {
  canvas: HTMLCanvasElement;
  /** In device pixels. */
  resize(size: Size): void;
  createSurface(): Surface;
}
