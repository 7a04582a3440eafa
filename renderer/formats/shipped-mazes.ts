import type { Maze } from '../maze/maze';
import { flatHeights } from './tile-table';

type Shipped = Pick<Maze, 'name' | 'author' | 'theme'> & { tiles: string[]; heights?: string[] };

/**
 * The game's own `.hmaze` files, in the order of their names. They are taken on trust, because the
 * title waits for them; a test reads each in full.
 */
export function shippedMazes(files: Record<string, string>): readonly Maze[] {
  return Object.values(files).map((text) => {
    const { name, author, theme, tiles, heights }: Shipped = JSON.parse(text);
    const size = { width: tiles[0]!.length, height: tiles.length };
    return {
      name,
      ...(author && { author }),
      ...(theme && { theme }),
      ...size,
      tiles: tiles.join(''),
      heights: heights?.join('') ?? flatHeights(size),
    };
  });
}

/** A file's name gives a night's place and its id: `05-millrace.hmaze` is `millrace`. */
export function shippedNights(files: Record<string, string>): { id: string; maze: Maze }[] {
  const ids = Object.keys(files).map((path) => path.replace(/^.*\/\d+-|\.hmaze$/g, ''));
  return shippedMazes(files).map((maze, index) => ({ id: ids[index]!, maze }));
}
