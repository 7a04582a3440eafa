import type { Maze } from '../../../maze/maze';
import type { TextKey } from '../../../text/text-key';
import type { Translate } from '../../../text/translator';
import { mazeName } from '../../../ui/maze-name';
import { ARENAS } from '../arenas';

export function arenaName(t: Translate, maze: Maze): string {
  const night =
    ARENAS.findIndex(({ name, tiles }) => name === maze.name && tiles === maze.tiles) + 1;
  return night > 0 ? t(`versus.arena.${night}` as TextKey) : mazeName(t, maze);
}
