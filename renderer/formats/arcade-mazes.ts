import type { Maze } from '../maze/maze';
import { parseHmaze } from './hmaze';

const files = import.meta.glob<string>('../../assets/mazes/arcade/*.hmaze', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** One a night, in the order of their file names. */
export const ARCADE_MAZES: readonly Maze[] = Object.values(files).map(parseHmaze);
