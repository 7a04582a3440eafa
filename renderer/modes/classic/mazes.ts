import type { Maze } from '../../maze/maze';
import { shippedMazes } from '../../formats/shipped-mazes';

const files = import.meta.glob<string>('../../../assets/mazes/classic/*.hmaze', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** One a night, in the order of their file names. */
export const CLASSIC_MAZES: readonly Maze[] = shippedMazes(files);

export const CLASSIC_CAMPAIGN = { name: 'classic', mazes: CLASSIC_MAZES };

export const FIRST_GENERATED_NIGHT = CLASSIC_MAZES.length + 1;
