/**
 * A maze as one word to paste: `HMZ`, a version digit, then in base 32 a length, a checksum and
 * that many bytes of deflated JSON. The length is what finds the code's end among other words.
 * Base 32 has only letters and digits, which no chat program takes for markup.
 */
import { base32nopad } from '@scure/base';
import { deflateSync, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { isTileKind, type Maze } from '../maze/maze';
import { shortened } from '../maze/names';
import { checksum } from './checksum';
import { FileError } from './file-error';
import { inflate } from './inflate';
import { parseJsonObject } from './json';
import { upToNewestTiles, versionToWrite } from './maze-versions';
import { decodeText, MAX_FILE_BYTES } from './text-file';
import { checkSize, flatHeights, isFlat, rowsOf } from './tile-table';
import { migrate, versionAfter, type Migration } from './versions';

const PREFIX = 'HMZ';
const MIGRATIONS: readonly Migration[] = [];
const ALL_MIGRATIONS = upToNewestTiles(MIGRATIONS);
const HEADER_BYTES = 8;
const MAX_TEXT_LENGTH = 2 * MAX_FILE_BYTES;
/** Other words may look like the start of a code, but not so many that all are worth trying. */
const MAX_TRIES = 8;

/** Short field names, as they are a good part of a small maze's code. */
const content = z.object({
  n: z.string(),
  a: z.optional(z.string()),
  t: z.optional(z.string()),
  w: z.int(),
  h: z.int(),
  /** The tiles; only the left half of each row if the maze is symmetric. */
  m: z.string().check(z.refine((marks) => [...new Set(marks)].every(isTileKind))),
  /** The heights, unless all are 0. */
  z: z.optional(z.string().check(z.regex(/^[0-3]*$/))),
});

export function toShareCode(maze: Maze): string {
  const fields: z.infer<typeof content> = {
    n: maze.name,
    a: maze.author,
    t: maze.theme,
    w: maze.width,
    h: maze.height,
    m: folded(maze),
    z: isFlat(maze) ? undefined : maze.heights,
  };
  const packed = deflateSync(strToU8(JSON.stringify(fields)), { level: 9 });
  const bytes = new Uint8Array(HEADER_BYTES + packed.length);
  const header = new DataView(bytes.buffer);
  header.setUint32(0, packed.length, true);
  header.setUint32(4, checksum(packed), true);
  bytes.set(packed, HEADER_BYTES);
  return `${PREFIX}${versionToWrite(maze, MIGRATIONS)}${base32nopad.encode(bytes)}`;
}

/** Reads the first whole code in the text, whatever spaces or punctuation have got into it. */
export function fromShareCode(text: string): Maze {
  if (text.length > MAX_TEXT_LENGTH) throw new FileError('problem.codeTooBig');
  const letters = text.replace(/[^A-Za-z\d]+/g, '').toUpperCase();
  const starts = new RegExp(`${PREFIX}\\d`, 'g');
  let firstFault: FileError | undefined;
  for (let tries = 0; tries < MAX_TRIES && starts.test(letters); tries++) {
    try {
      const version = Math.max(1, Number(letters[starts.lastIndex - 1]));
      if (version > versionAfter(ALL_MIGRATIONS)) throw new FileError('problem.newerCode');
      return mazeFrom(fieldsIn(unpack(letters.slice(starts.lastIndex)), version));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      firstFault ??= error;
    }
  }
  throw firstFault ?? new FileError('problem.noCode');
}

function unpack(digits: string): Uint8Array {
  const header = new DataView(firstBytes(digits, HEADER_BYTES).buffer);
  const packed = firstBytes(digits, HEADER_BYTES + header.getUint32(0, true)).slice(HEADER_BYTES);
  if (checksum(packed) !== header.getUint32(4, true)) throw new FileError('problem.damagedCode');
  const bytes = inflate(packed, MAX_FILE_BYTES);
  if (bytes === 'too big') throw new FileError('problem.codeTooBig');
  if (bytes === 'damaged') throw new FileError('problem.damagedCode');
  return bytes;
}

function firstBytes(digits: string, count: number): Uint8Array {
  const length = Math.ceil((count * 8) / 5);
  if (digits.length < length) throw new FileError('problem.damagedCode');
  // Filled out to whole groups of eight, as the last digit may hold bits of whatever comes next.
  const groups = digits.slice(0, length).padEnd(Math.ceil(length / 8) * 8, 'A');
  try {
    return base32nopad.decode(groups).slice(0, count);
  } catch {
    throw new FileError('problem.damagedCode');
  }
}

function mazeFrom(fields: z.infer<typeof content>): Maze {
  const size = { width: fields.w, height: fields.h };
  checkSize(size);
  const area = size.width * size.height;
  const isFolded = fields.m.length === halfOf(size.width) * size.height;
  const tiles = isFolded ? unfolded(fields.m, size.width) : fields.m;
  const heights = fields.z ?? flatHeights(size);
  if (tiles.length !== area || heights.length !== area) throw new FileError('problem.damagedCode');
  return {
    name: shortened(fields.n),
    ...(fields.a === undefined ? {} : { author: shortened(fields.a) }),
    ...(fields.t === undefined ? {} : { theme: shortened(fields.t) }),
    ...size,
    tiles,
    heights,
  };
}

function fieldsIn(bytes: Uint8Array, version: number): z.infer<typeof content> {
  try {
    return content.parse(migrate(parseJsonObject(decodeText(bytes)), version, ALL_MIGRATIONS));
  } catch {
    throw new FileError('problem.damagedCode');
  }
}

const halfOf = (width: number): number => Math.ceil(width / 2);

function folded({ tiles, width }: Maze): string {
  const halves = rowsOf(tiles, width).map((row) => row.slice(0, halfOf(width)));
  const half = halves.join('');
  return unfolded(half, width) === tiles ? half : tiles;
}

function unfolded(half: string, width: number): string {
  const mirrored = (row: string): string =>
    [...row]
      .reverse()
      .slice(width % 2)
      .join('');
  const rows = rowsOf(half, halfOf(width)).map((row) => row + mirrored(row));
  return rows.join('');
}
