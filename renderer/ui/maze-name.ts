import { ARCADE_MAZES } from '../formats/arcade-mazes';
import type { Maze } from '../maze/maze';
import type { TextKey } from '../text/text-key';
import type { Translate } from '../text/translator';

/** Our own mazes have a name in each language. Anyone else's is shown as it was written. */
export function mazeName(t: Translate, maze: Maze): string {
  const night = ARCADE_MAZES.indexOf(maze) + 1;
  return night > 0 ? t(`maze.arcade.${night}` as TextKey) : maze.name;
}
