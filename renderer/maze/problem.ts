import type { Remark } from '../text/remark';
import type { TextKey } from '../text/text-key';

/** Something wrong with a maze or its file. */
export interface Problem extends Remark {
  key: Extract<TextKey, `problem.${string}`>;
}
