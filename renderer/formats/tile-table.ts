/** What every maze format needs to know about a table of tiles. */
import { KINDS, LIMITS, type Maze, type Size, type TileKind } from '../maze/maze';
import { FileError } from './file-error';

/** The word for each kind of tile in files and on the command line. */
export const TILE_BY_WORD: ReadonlyMap<string, TileKind> = new Map(
  KINDS.map(({ word, mark }) => [word, mark]),
);

/** No two tiles differ by letter case alone, so either case will do. */
export const TILE_BY_LETTER: ReadonlyMap<string, TileKind> = new Map(
  KINDS.map(({ mark }) => [mark.toLowerCase(), mark]),
);

export function checkSize({ width, height }: Size): void {
  if (width > LIMITS.side || height > LIMITS.side) {
    throw new FileError('problem.tooLarge', { width, height, limit: LIMITS.side });
  }
  if (width < 1 || height < 1) throw new FileError('problem.noTiles');
}

export function rowsOf(table: string, width: number): string[] {
  return Array.from({ length: table.length / width }, (_, y) =>
    table.slice(y * width, (y + 1) * width),
  );
}

export function flatHeights({ width, height }: Size): string {
  return '0'.repeat(width * height);
}

export function isFlat({ heights }: Maze): boolean {
  return !/[^0]/.test(heights);
}
