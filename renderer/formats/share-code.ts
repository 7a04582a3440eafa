/**
 * A maze as one word to paste: `HMZ`, a version digit, then in base 32 a length, a checksum and
 * that many bytes of deflated JSON. The length is what finds the code's end among other words.
 */
import { deflateSync, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import type { Maze } from '../maze/maze';
import { fromBase32, toBase32 } from './base32';
import { checksum } from './checksum';
import { FileError } from './file-error';
import { inflate } from './inflate';
import { decodeText, MAX_FILE_BYTES } from './text-file';
import { checkSize, flatHeights, isFlat, rowsOf } from './tile-table';

const PREFIX = 'HMZ';
const VERSION = 1;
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
  m: z.string().check(z.regex(/^[# .o_PGH-]*$/)),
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
  return `${PREFIX}${VERSION}${toBase32(bytes)}`;
}

/** Reads the first whole code in the text, whatever spaces or punctuation have got into it. */
export function fromShareCode(text: string): Maze {
  if (text.length > MAX_TEXT_LENGTH) throw new FileError('problem.codeTooBig');
  const letters = text.replace(/[^A-Za-z\d]+/g, '').toUpperCase();
  const starts = new RegExp(`${PREFIX}\\d`, 'g');
  let firstFault: FileError | undefined;
  for (let tries = 0; tries < MAX_TRIES && starts.test(letters); tries++) {
    try {
      const version = Number(letters[starts.lastIndex - 1]);
      if (version > VERSION) throw new FileError('problem.newerCode');
      return mazeFrom(unpack(letters.slice(starts.lastIndex)));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      firstFault ??= error;
    }
  }
  throw firstFault ?? new FileError('problem.noCode');
}

function unpack(digits: string): Uint8Array {
  const headerBytes = fromBase32(digits, HEADER_BYTES);
  if (!headerBytes) throw new FileError('problem.damagedCode');
  const header = new DataView(headerBytes.buffer);
  const packed = fromBase32(digits, HEADER_BYTES + header.getUint32(0, true))?.slice(HEADER_BYTES);
  if (!packed || checksum(packed) !== header.getUint32(4, true)) {
    throw new FileError('problem.damagedCode');
  }
  const bytes = inflate(packed, MAX_FILE_BYTES);
  if (bytes === 'too big') throw new FileError('problem.codeTooBig');
  if (bytes === 'damaged') throw new FileError('problem.damagedCode');
  return bytes;
}

function mazeFrom(bytes: Uint8Array): Maze {
  const fields = fieldsIn(bytes);
  const size = { width: fields.w, height: fields.h };
  checkSize(size);
  const area = size.width * size.height;
  const isFolded = fields.m.length === halfOf(size.width) * size.height;
  const tiles = isFolded ? unfolded(fields.m, size.width) : fields.m;
  const heights = fields.z ?? flatHeights(size);
  if (tiles.length !== area || heights.length !== area) throw new FileError('problem.damagedCode');
  return {
    name: fields.n,
    ...(fields.a === undefined ? {} : { author: fields.a }),
    ...(fields.t === undefined ? {} : { theme: fields.t }),
    ...size,
    tiles,
    heights,
  };
}

function fieldsIn(bytes: Uint8Array): z.infer<typeof content> {
  try {
    return content.parse(JSON.parse(decodeText(bytes)));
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
