import type { Maze } from '../../maze/maze';
import { shippedMazes } from '../../formats/shipped-mazes';

const files = import.meta.glob<string>('../../../assets/mazes/rooftops/*.hmaze', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** One a night, in the order of their file names. */
export const ROOFTOP_MAZES: readonly Maze[] = shippedMazes(files);
