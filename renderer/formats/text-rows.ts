/** A maze as rows of plain text: in our own marks, or as a layout of UC Berkeley's AI course. */
import { kindAt, KINDS, TILE, tilesOfKind, type Maze, type TileKind } from '../maze/maze';
import type { Problem } from '../maze/problem';
import { TILE_KINDS } from '../maze/tile-kinds';
import { FileError } from './file-error';
import { excerpt } from './json';
import { checkSize, flatHeights, isFlat, rowsOf, TILE_BY_LETTER } from './tile-table';

interface Notation {
  /** By mark, in lower case. */
  tiles: ReadonlyMap<string, TileKind>;
  wall: string;
  /** Finds the marks that tell a row from words, in either case. Floor's is not one. */
  drawn: RegExp;
  unknownMark: Problem['key'];
}

const anyOf = (marks: string[]): string => `[${marks.join('').replace(/\W/g, '\\$&')}]`;

/** With these, which are among the commonest letters, most words could be spelled in marks. */
const WORDY = KINDS.filter(({ since }) => since > 2).map(({ mark }) => mark.toLowerCase());
const AS_WRITTEN = new RegExp(`^${anyOf(KINDS.map(({ mark }) => mark))}+$`);
/** A line under a title, as often as not of the maze's width. No shrine is of use on an edge. */
const STARS = /^[ *]*$/;

function notationOf(tiles: Notation['tiles'], wall: string, unknownMark: Problem['key']): Notation {
  const marks = [...tiles.keys()].filter((mark) => mark !== TILE.floor && !WORDY.includes(mark));
  return { tiles, wall, drawn: new RegExp(anyOf(marks), 'gi'), unknownMark };
}

const OURS = notationOf(TILE_BY_LETTER, TILE.wall, 'problem.unknownTile');
const BERKELEYS = notationOf(
  new Map(
    KINDS.flatMap(({ mark, lay }) =>
      'marks' in lay
        ? Array.from(lay.marks.toLowerCase(), (layMark) => [layMark, mark] as const)
        : [],
    ),
  ),
  TILE_KINDS.wall.lay.marks,
  'problem.unknownLayTile',
);

/** A word, or the line under one, can be spelled in nothing but marks: "Hope 2", "-----". */
const HEADING = /^\s*(\p{Lu}\p{Ll}+( \d+)?|[-_+^]{3,})\s*$/u;

/** Rows have no name of their own, so the caller gives them one. */
export function parseLay(text: string, name: string): Maze {
  return parseRows(text, name, BERKELEYS);
}

/** In whichever marks its walls are. The other kind of wall may well be there, in a comment. */
export function parseTxt(text: string, name: string): Maze {
  const wallsIn = (notation: Notation): number =>
    countOf(notation.wall, gridLines(text, notation).join(''));
  return parseRows(text, name, wallsIn(BERKELEYS) > wallsIn(OURS) ? BERKELEYS : OURS);
}

function parseRows(text: string, name: string, notation: Notation): Maze {
  if (text.trim() === '') throw new FileError('problem.emptyFile');
  const lines = aligned(withoutSharedTail(gridLines(text, notation)));
  const width = lines.reduce((most, line) => Math.max(most, line.trimEnd().length), 0);
  // A blank line is a row of floor only if someone typed a whole row of spaces.
  const rows = lines.filter((line) => line.length >= width || line.trim() !== '');
  const size = { width, height: rows.length };
  checkSize(size);
  const tiles = rows.map((row, y) => readRow(fitted(row, width, notation), y, notation)).join('');
  return { name, ...size, tiles, heights: flatHeights(size) };
}

/** The lines of the maze itself, without titles, comments or blank lines round it. */
function gridLines(text: string, notation: Notation): string[] {
  const all = text.replaceAll('\u00A0', ' ').match(/[^\r\n]+/g) ?? [];
  const isDrawn = (line: string): boolean =>
    line.search(notation.drawn) >= 0 && !isProse(line, notation);
  const model = all.find((line) => isDrawn(line) && !HEADING.test(line));
  const fits = (line: string): boolean => line.length === (model ?? line).length;
  const isCrowded = (line: string): boolean => notation === OURS && isCrowdedRow(line, fits(line));
  const isRow = (line: string): boolean =>
    isCrowded(line) || (isDrawn(line) && (!HEADING.test(line) || fits(line)));
  const lines = all.filter(
    (line) => !(/^\s*(#|;|\/\/)/.test(line) && isProse(line, notation) && !isCrowded(line)),
  );
  return lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1);
}

/**
 * A row with a slip in it must be reported, not skipped. It is still mostly walls and sweets, or
 * has a wall at each end and just the one strange letter.
 */
function isProse(line: string, { wall, drawn }: Notation): boolean {
  const lettersIn = (text: string): number => text.replace(/\P{L}+/gu, '').length;
  const slips = isClosed(line.trim(), wall) ? 1 : 0;
  return (
    lettersIn(line.replace(drawn, '')) > slips &&
    lettersIn(line) > countOf(wall, line) + countOf(TILE.sweet, line)
  );
}

/** One that has so many wordy marks as to pass for prose. It is as we would write it, or has no word in it. */
function isCrowdedRow(line: string, hasWidth: boolean): boolean {
  if (STARS.test(line)) return false;
  if (hasWidth && AS_WRITTEN.test(line)) return true;
  return (
    isClosed(line.trim(), TILE.wall) &&
    !/\p{L}{2}/u.test(line) &&
    [...line.trim()].every((mark) => TILE_BY_LETTER.has(mark.toLowerCase()))
  );
}

function countOf(mark: string, text: string): number {
  return text.length - text.replaceAll(mark, '').length;
}

function isClosed(row: string, wall: string): boolean {
  return row.startsWith(wall) && row.endsWith(wall);
}

/** Spaces that end every row were not typed as floor, and must not make a short row look whole. */
function withoutSharedTail(lines: string[]): string[] {
  const tail = lines
    .filter((line) => line.trim() !== '')
    .reduce((least, line) => Math.min(least, line.length - line.trimEnd().length), Infinity);
  return lines.map((line) => line.slice(0, Math.max(0, line.length - tail)));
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
function fitted(row: string, width: number, { wall }: Notation): string {
  return row
    .slice(0, width)
    .trimEnd()
    .padEnd(width, isClosed(row, wall) ? wall : ' ');
}

function readRow(row: string, y: number, { tiles, unknownMark }: Notation): string {
  const kinds = Array.from(row, (mark, x) => {
    const kind = tiles.get(mark.toLowerCase());
    if (kind) return kind;
    throw new FileError(unknownMark, { tile: excerpt(mark) }, { x, y });
  });
  return kinds.join('');
}

export function formatTxt(maze: Maze): { text: string; dropped: Problem[] } {
  return formatRows(maze, maze.tiles, []);
}

export function formatLay(maze: Maze): { text: string; dropped: Problem[] } {
  const counts = new Map<Problem['key'], number>();
  for (const { mark, lay } of KINDS) {
    if ('marks' in lay || !maze.tiles.includes(mark)) continue;
    counts.set(lay.dropped, (counts.get(lay.dropped) ?? 0) + tilesOfKind(maze, mark).length);
  }
  const dropped = Array.from(counts, ([key, count]) => ({ key, values: { count } }));
  const marks = Array.from(maze.tiles, (_, tile) => {
    const { lay } = kindAt(maze, tile);
    return 'marks' in lay ? lay.marks[0] : lay.standIn;
  });
  return formatRows(maze, marks.join(''), dropped);
}

function formatRows(maze: Maze, marks: string, droppedTiles: Problem[]) {
  const rows = rowsOf(marks, maze.width);
  const dropped = [...droppedTiles];
  if (!isFlat(maze)) dropped.push({ key: 'problem.droppedHeights' });
  if (hasBlankEdge(rows)) dropped.push({ key: 'problem.droppedMargin' });
  if (maze.name) dropped.push({ key: 'problem.droppedName' });
  if (maze.author) dropped.push({ key: 'problem.droppedAuthor' });
  if (maze.theme) dropped.push({ key: 'problem.droppedTheme' });
  return { text: `${rows.join('\n')}\n`, dropped };
}

/** Such an edge cannot be told from the stray spaces that layouts are full of, or from a line of stars. */
function hasBlankEdge(rows: string[]): boolean {
  const edges = [0, -1].flatMap((end) => [rows.at(end)!, rows.map((row) => row.at(end)).join('')]);
  return (
    edges.some((edge) => edge.trim() === '') || [0, -1].some((end) => STARS.test(rows.at(end)!))
  );
}
