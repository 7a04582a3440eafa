/** The text layouts of UC Berkeley's AI course. */
import { kindAt, KINDS, tilesOfKind, type Maze } from '../maze/maze';
import type { Problem } from '../maze/problem';
import { TILE_KINDS } from '../maze/tile-kinds';
import { FileError } from './file-error';
import { excerpt } from './json';
import { checkSize, flatHeights, isFlat, rowsOf } from './tile-table';

const TILE_BY_MARK = new Map(
  KINDS.flatMap(({ mark, lay }) =>
    'marks' in lay
      ? Array.from(lay.marks.toLowerCase(), (layMark) => [layMark, mark] as const)
      : [],
  ),
);
const WALL = TILE_KINDS.wall.lay.marks;
const SWEET = TILE_KINDS.sweet.lay.marks;
/** As a regular expression's character class holds them. */
const DRAWN_MARKS = [...TILE_BY_MARK.keys()].join('').replace(' ', '').replace(/\W/g, '\\$&');
const DRAWN = new RegExp(`[${DRAWN_MARKS}]`, 'gi');
const NOT_WALL_OR_SWEET = new RegExp(`[^${WALL}${SWEET}]+`, 'g');

/** A layout has no name of its own, so the caller gives it one. */
export function parseLay(text: string, name: string): Maze {
  if (text.trim() === '') throw new FileError('problem.emptyFile');
  const lines = aligned(gridLines(text));
  const width = lines.reduce((most, line) => Math.max(most, line.trimEnd().length), 0);
  // A blank line is a row of floor only if someone typed a whole row of spaces.
  const rows = lines.filter((line) => line.length >= width || line.trim() !== '');
  const size = { width, height: rows.length };
  checkSize(size);
  const tiles = rows.map((row, y) => readRow(fitted(row, width), y)).join('');
  return { name, ...size, tiles, heights: flatHeights(size) };
}

/** The lines of the maze itself, without titles, comments or blank lines round it. */
function gridLines(text: string): string[] {
  const lines = (text.replaceAll('\u00A0', ' ').match(/[^\r\n]+/g) ?? []).filter(
    (line) => !(/^\s*(#|;|\/\/)/.test(line) && isProse(line)),
  );
  const isRow = (line: string): boolean => line.search(DRAWN) >= 0 && !isProse(line);
  return lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1);
}

/** A row with a slip in it is still mostly walls and sweets, and must be reported, not skipped. */
function isProse(line: string): boolean {
  const count = (others: RegExp): number => line.replace(others, '').length;
  return /\p{L}/u.test(line.replace(DRAWN, '')) && count(/\P{L}+/gu) > count(NOT_WALL_OR_SWEET);
}

/** Takes off an indent that all rows share, and a stray one that pushes a whole row out of line. */
function aligned(lines: string[]): string[] {
  const drawn = lines.filter((line) => line.trim() !== '');
  const indent = drawn.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  const width = drawn.reduce((most, line) => Math.max(most, line.trim().length), 0);
  const isRagged = lines.some((line) => line.length !== lines[0]!.length);
  return lines.map((line) =>
    isRagged && line.trim().length === width ? line.trim() : line.slice(indent),
  );
}

/** A short row with a wall at each end is walled on; any other may be a tunnel, trimmed. */
function fitted(row: string, width: number): string {
  const isClosed = row.startsWith(WALL) && row.endsWith(WALL);
  return row
    .slice(0, width)
    .trimEnd()
    .padEnd(width, isClosed ? WALL : ' ');
}

function readRow(row: string, y: number): string {
  const kinds = Array.from(row, (mark, x) => {
    const kind = TILE_BY_MARK.get(mark.toLowerCase());
    if (kind) return kind;
    throw new FileError('problem.unknownLayTile', { tile: excerpt(mark) }, { x, y });
  });
  return kinds.join('');
}

export function formatLay(maze: Maze): { text: string; dropped: Problem[] } {
  const dropped: Problem[] = [];
  for (const { mark, lay } of KINDS) {
    if ('marks' in lay) continue;
    const count = tilesOfKind(maze, mark).length;
    if (count > 0) dropped.push({ key: lay.dropped, values: { count } });
  }
  const marks = Array.from(maze.tiles, (_, tile) => {
    const { lay } = kindAt(maze, tile);
    return 'marks' in lay ? lay.marks[0] : lay.standIn;
  });
  const rows = rowsOf(marks.join(''), maze.width);

  if (!isFlat(maze)) dropped.push({ key: 'problem.droppedHeights' });
  if (hasBlankEdge(rows)) dropped.push({ key: 'problem.droppedMargin' });
  if (maze.name) dropped.push({ key: 'problem.droppedName' });
  if (maze.author) dropped.push({ key: 'problem.droppedAuthor' });
  if (maze.theme) dropped.push({ key: 'problem.droppedTheme' });
  return { text: `${rows.join('\n')}\n`, dropped };
}

/** Such an edge cannot be told from the stray spaces that layouts are full of. */
function hasBlankEdge(rows: string[]): boolean {
  const edges = [0, -1].flatMap((end) => [rows.at(end)!, rows.map((row) => row.at(end)).join('')]);
  return edges.some((edge) => edge.trim() === '');
}
