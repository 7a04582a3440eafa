/**
 * A maze format gains a version when its fields change, which takes a migration, and when there is
 * a new kind of tile, which takes none.
 */
import { KINDS, type Maze } from '../maze/maze';
import { versionAfter, type Migration } from './versions';

export const NEWEST_TILES_VERSION = Math.max(...KINDS.map(({ since }) => since));

/** A format's own migrations, and then one that changes nothing for each later version of tiles. */
export function upToNewestTiles(migrations: readonly Migration[]): Migration[] {
  const length = Math.max(migrations.length, NEWEST_TILES_VERSION - 1);
  return Array.from({ length }, (_, i) => migrations[i] ?? ((data) => data));
}

/** The oldest that can hold the maze, so that as many releases as possible can read it. */
export function versionToWrite({ tiles }: Maze, migrations: readonly Migration[]): number {
  const used = KINDS.filter(({ mark }) => tiles.includes(mark));
  return Math.max(versionAfter(migrations), ...used.map(({ since }) => since));
}
