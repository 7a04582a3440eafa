import { Decompress } from 'fzstd';
import { gathered, type Fault } from './inflate';

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
/** The most that the format asks every decoder to support. */
const MAX_WINDOW_BYTES = 8 * 1024 * 1024;
/** A block holds up to 128 kB, and the decoder moves its whole window after each. */
const BYTES_PER_BLOCK = 32 * 1024;
const SPARE_BLOCKS = 32;
const FLAG = { checksum: 0x04, singleSegment: 0x20, fourByteSize: 0x80 };
const REPEATED_BYTE_BLOCK = 1;

/** Unpacks one Zstandard frame, and stops as soon as the result outgrows `limit` bytes. */
export function unpackZstandard(packed: Uint8Array, limit: number): Uint8Array | Fault {
  const blocks = blocksOf(packed, SPARE_BLOCKS + limit / BYTES_PER_BLOCK);
  if (typeof blocks === 'string') return blocks;

  const parts: Uint8Array[] = [];
  let length = 0;
  const stream = new Decompress((part) => {
    if ((length += part.length) > limit) throw new RangeError();
    parts.push(part);
  });
  try {
    stream.push(gathered([headerFor(Math.min(limit + 1, MAX_WINDOW_BYTES)), blocks]), true);
  } catch {
    return length > limit ? 'too big' : 'damaged';
  }
  return gathered(parts);
}

/** The decoder sets aside whatever window a header asks for, up to 2 GB. So it is given ours. */
function headerFor(windowBytes: number): Uint8Array {
  const header = Uint8Array.of(...MAGIC, FLAG.singleSegment | FLAG.fourByteSize, 0, 0, 0, 0);
  new DataView(header.buffer).setUint32(MAGIC.length + 1, windowBytes, true);
  return header;
}

/** What lies between the frame's header and its checksum (RFC 8878, section 3.1.1). */
function blocksOf(frame: Uint8Array, most: number): Uint8Array | Fault {
  const flags = frame[MAGIC.length] ?? 0;
  const needsDictionary = (flags & 3) !== 0;
  if (MAGIC.some((byte, at) => frame[at] !== byte) || needsDictionary) return 'damaged';
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : 0;
  const start = MAGIC.length + 1 + (flags & FLAG.singleSegment ? sizeBytes || 1 : sizeBytes + 1);

  for (let at = start, count = 1; at + 3 <= frame.length; count++) {
    if (count > most) return 'too big';
    const head = frame[at]! | (frame[at + 1]! << 8) | (frame[at + 2]! << 16);
    at += 3 + (((head >> 1) & 3) === REPEATED_BYTE_BLOCK ? 1 : head >> 3);
    if (!(head & 1)) continue;
    const end = at + (flags & FLAG.checksum ? 4 : 0);
    return end === frame.length ? frame.subarray(start, at) : 'damaged';
  }
  return 'damaged';
}
