import type { Maze } from '../../maze/maze';
import { shippedNights } from '../../formats/shipped-mazes';

const files = import.meta.glob<string>('../../../assets/mazes/rooftops/*.hmaze', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** In the order of their file names. */
export const ROOFTOP_NIGHTS = shippedNights(files);
export const ROOFTOP_MAZES: readonly Maze[] = ROOFTOP_NIGHTS.map(({ maze }) => maze);
