import { signal } from '@preact/signals';
import type { Point } from '../maze/maze';
import type { Area } from '../maze/wall-outline';

/** As of the last frame drawn, in tiles, for whatever the page lays over the picture. */
export const heroesInView = signal<{ places: readonly Point[]; view: Area }>({
  places: [],
  view: { x: 0, y: 0, width: 0, height: 0 },
});
