import { CLASSIC_MAZES } from '../modes/classic/mazes';
import { ROOFTOP_MAZES } from '../modes/rooftops/mazes';
import type { Maze } from '../maze/maze';
import type { TextKey } from '../text/text-key';
import type { Translate } from '../text/translator';

export const CAMPAIGN_MAZES = { arcade: CLASSIC_MAZES, rooftops: ROOFTOP_MAZES };

/** Our own mazes have a name in each language. Anyone else's is shown as it was written. */
export function mazeName(t: Translate, { name, tiles }: Maze): string {
  for (const [campaign, mazes] of Object.entries(CAMPAIGN_MAZES)) {
    const night = mazes.findIndex((own) => own.name === name && own.tiles === tiles) + 1;
    if (night > 0) return t(`maze.${campaign}.${night}` as TextKey);
  }
  return name || t('workshop.untitled');
}
