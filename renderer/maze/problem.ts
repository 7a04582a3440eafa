import type { TextKey } from '../text/text-key';
import type { Point } from './maze';

/** Something wrong with a maze or its file, not yet put into any one language. */
export interface Problem {
  key: Extract<TextKey, `problem.${string}`>;
  values?: Record<string, string | number>;
  /** The tile at fault. */
  at?: Point;
  /** In a pack: the maze at fault, from 1. */
  night?: number;
}
