import type { Maze } from '../../maze/maze';
import { shippedNights } from '../../formats/shipped-mazes';

const files = import.meta.glob<string>('../../../assets/mazes/classic/*.hmaze', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** In the order of their file names. */
export const CLASSIC_NIGHTS = shippedNights(files);
export const CLASSIC_MAZES: readonly Maze[] = CLASSIC_NIGHTS.map(({ maze }) => maze);

export const FIRST_GENERATED_NIGHT = CLASSIC_MAZES.length + 1;
