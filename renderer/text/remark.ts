import type { TextKey } from './text-key';

/** Something to be said of a maze, a file or a night, not yet put into any one language. */
export interface Remark {
  key: TextKey;
  values?: Record<string, string | number>;
  /** The tile in question. */
  at?: { x: number; y: number };
  /** In a pack: the maze in question, from 1. */
  night?: number;
}
