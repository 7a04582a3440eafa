/** What the picture shows, for whatever the page lays over it or beside it. All of it is in tiles. */
import { signal } from '@preact/signals';
import type { Point, Size } from '../maze/maze';
import type { Area } from '../maze/wall-outline';

export interface Disc extends Point {
  radius: number;
}

/** Takes in a hero or a ghost, but for the tip of a hat. */
export const FIGURE_RADIUS = 0.9;

export interface OnStage {
  heroes: readonly Point[];
  /** Everyone who is not to be hidden, the heroes included. */
  figures: readonly Disc[];
  view: Area;
  /** How much of the stage's width and height the maze takes, up to 1. */
  filled: Size;
}

/** As of the last frame drawn, and `null` while there is no picture. */
export const onStage = signal<OnStage | null>(null);
