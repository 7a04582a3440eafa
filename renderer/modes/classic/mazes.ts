import type { Maze } from '../../maze/maze';
import { parseHmaze } from '../../formats/hmaze';

const files = import.meta.glob<string>('../../../assets/mazes/classic/*.hmaze', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** One a night, in the order of their file names. */
export const CLASSIC_MAZES: readonly Maze[] = Object.values(files).map(parseHmaze);

export const CLASSIC_CAMPAIGN = { name: 'classic', mazes: CLASSIC_MAZES };

export const FIRST_GENERATED_NIGHT = CLASSIC_MAZES.length + 1;
