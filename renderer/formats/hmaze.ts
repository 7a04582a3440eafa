/** The game's own maze file: JSON with a string for each row. */
import * as z from 'zod/mini';
import { pointAt, type Maze, type Size } from '../maze/maze';
import { shortened } from '../maze/names';
import { FileError } from './file-error';
import { excerpt, parseJsonObject, validate } from './json';
import { upToNewestTiles, versionToWrite } from './maze-versions';
import { checkSize, flatHeights, isFlat, rowsOf, TILE_BY_LETTER } from './tile-table';
import { migrate, type Migration } from './versions';

const FORMAT = 'hallowmaze/maze';
const MIGRATIONS: readonly Migration[] = [];

const header = z.object({ version: z.int().check(z.positive()) });
// Checked whole: a list of millions of non-strings must not become millions of reports.
const rowList = z.custom<string[]>(
  (rows) => Array.isArray(rows) && rows.every((row) => typeof row === 'string'),
);
const body = z.object({
  name: z.string(),
  author: z.nullish(z.string()),
  theme: z.nullish(z.string()),
  tiles: rowList,
  heights: z.nullish(rowList),
});

/** Reads the tile table. Whether it is fit to play is for `checkMaze` to say. */
export function parseHmaze(text: string): Maze {
  return mazeFromHmaze(parseJsonObject(text));
}

/** For a file that people type: case and stray spaces do not matter. `null` if it is another format. */
export function fieldsOf(format: string, document: object): Record<string, unknown> | null {
  const data = Object.fromEntries(
    Object.entries(document).map(([key, value]) => [key.trim().toLowerCase(), value]),
  );
  return typeof data.format === 'string' && data.format.trim().toLowerCase() === format
    ? data
    : null;
}

export function mazeFromHmaze(document: Record<string, unknown>): Maze {
  const data = fieldsOf(FORMAT, document);
  if (!data) throw new FileError('problem.notAMaze', { format: FORMAT });
  const { version } = validate(header, data);
  const current = migrate(data, version, upToNewestTiles(MIGRATIONS));

  const { name, author, theme, ...tables } = validate(body, current);
  const rows = withoutEmptyRows(tables.tiles.map((row) => row.replaceAll('\u00A0', ' ')));
  const size = sizeOf(rows);
  return {
    name: shortened(name),
    ...(author ? { author: shortened(author) } : {}),
    ...(theme ? { theme: shortened(theme.trim().toLowerCase()) } : {}),
    ...size,
    tiles: readTiles(rows, size),
    heights: tables.heights ? readHeights(tables.heights, size) : flatHeights(size),
  };
}

/** The file's content, ready for `JSON.stringify`. */
export function hmazeOf(maze: Maze): object {
  const { name, author, theme, width } = maze;
  const tiles = rowsOf(maze.tiles, width);
  const heights = isFlat(maze) ? undefined : rowsOf(maze.heights, width);
  const version = versionToWrite(maze, MIGRATIONS);
  return { format: FORMAT, version, name, author, theme, tiles, heights };
}

/** A row of floor is spaces, so a row with nothing in it is no row. */
function withoutEmptyRows(rows: string[]): string[] {
  return rows.filter((row) => row !== '');
}

/** Spaces beyond the end of the shortest row are stray; anything else there is a mistake. */
function sizeOf(rows: string[]): Size {
  const height = rows.length;
  if (height === 0) throw new FileError('problem.noTiles');
  const width = rows.reduce((least, row) => Math.min(least, row.length), Infinity);
  checkSize({ width, height });
  if (rows.every((row) => row.trimEnd().length <= width)) return { width, height };

  const usual = rows.map((row) => row.length).sort((a, b) => a - b)[Math.floor(height / 2)]!;
  const y = rows.findIndex((row) => row.length < usual || row.trimEnd().length > usual);
  const found = rows[y]!.length;
  throw new FileError('problem.raggedRow', { found, usual }, { x: Math.min(found, usual), y });
}

function readTiles(rows: string[], size: Size): string {
  const letters = Array.from(rows.map((row) => row.slice(0, size.width)).join(''));
  const kinds = letters.map((letter, tile) => {
    const kind = TILE_BY_LETTER.get(letter.toLowerCase());
    if (kind) return kind;
    throw new FileError('problem.unknownTile', { tile: excerpt(letter) }, pointAt(size, tile));
  });
  return kinds.join('');
}

function readHeights(table: string[], size: Size): string {
  const rows = withoutEmptyRows(table.map((row) => row.trimEnd()));
  const y = rows.findIndex((row) => row.length !== size.width);
  if (y >= 0 || rows.length !== size.height) {
    const at = { x: 0, y: y >= 0 ? y : Math.min(rows.length, size.height) };
    throw new FileError('problem.heightsSize', { ...size }, at);
  }
  const heights = rows.join('');
  const bad = heights.search(/[^0-3]/);
  if (bad < 0) return heights;
  throw new FileError('problem.badHeight', { found: excerpt(heights[bad]!) }, pointAt(size, bad));
}
