import type { Maze } from '../maze/maze';
import { MODES } from '../modes/registry';
import type { TextKey } from '../text/text-key';
import type { Translate } from '../text/translator';

const CAMPAIGNS = Object.values(MODES).flatMap(({ campaign }) => campaign ?? []);

/** Our own mazes have a name in each language. Anyone else's is shown as it was written. */
export function mazeName(t: Translate, { name, tiles }: Maze): string {
  for (const campaign of CAMPAIGNS) {
    const night = campaign.mazes.findIndex((own) => own.name === name && own.tiles === tiles) + 1;
    if (night > 0) return t(`maze.${campaign.name}.${night}` as TextKey);
  }
  return name || t('workshop.untitled');
}
