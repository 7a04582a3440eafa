import type { Maze } from '../maze/maze';
import { ALL_MODES } from '../runs/catalogue';
import type { TextKey } from '../text/text-key';
import type { Translate } from '../text/translator';

/** Our own mazes have a name in each language. Anyone else's is shown as it was written. */
export function mazeName(t: Translate, { name, tiles }: Maze): string {
  for (const mode of ALL_MODES) {
    const night = mode.campaign?.find(({ maze }) => maze?.name === name && maze.tiles === tiles);
    if (night) return t(`maze.${mode.name}.${night.id}` as TextKey);
  }
  return name || t('workshop.untitled');
}
