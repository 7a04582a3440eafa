import { decompress } from 'fzstd';
import { gathered, type Fault } from './inflate';

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const FLAG = { checksum: 0x04, singleSegment: 0x20, fourByteSize: 0x80 };
const BLOCK = { stored: 0, repeatedByte: 1 };
const LAST_BLOCK = 1;
const MAX_BLOCK_BYTES = 128 * 1024;
/**
 * The decoder does not say how much it wrote. So two blocks follow the file's own: a 1, and zeros
 * over whatever it has left beyond that.
 */
const END_MARK = Uint8Array.of(
  ...blockHead(BLOCK.stored, 1),
  1,
  ...blockHead(BLOCK.repeatedByte, MAX_BLOCK_BYTES, LAST_BLOCK),
  0,
);

/** Unpacks one Zstandard frame, and stops as soon as the result outgrows `limit` bytes. */
export function unpackZstandard(packed: Uint8Array, limit: number): Uint8Array | Fault {
  const blocks = blocksOf(packed);
  if (!blocks) return 'damaged';
  try {
    const bytes = decompress(gathered([headerFor(limit + 1), blocks, END_MARK]));
    return bytes.slice(0, bytes.lastIndexOf(1));
  } catch (error) {
    return error instanceof RangeError ? 'too big' : 'damaged';
  }
}

/**
 * The decoder sets aside whatever a header asks for, up to 2 GB, so it is given ours. Told the size,
 * it writes in place, and a block costs no more than it holds, however many there are.
 */
function headerFor(byteCount: number): Uint8Array {
  const header = Uint8Array.of(...MAGIC, FLAG.singleSegment | FLAG.fourByteSize, 0, 0, 0, 0);
  new DataView(header.buffer).setUint32(MAGIC.length + 1, byteCount, true);
  return header;
}

function blockHead(type: number, byteCount: number, last = 0): number[] {
  const head = (byteCount << 3) | (type << 1) | last;
  return [head & 255, (head >> 8) & 255, head >> 16];
}

/** What lies between the frame's header and its checksum (RFC 8878, section 3.1.1), left open. */
function blocksOf(frame: Uint8Array): Uint8Array | null {
  const flags = frame[MAGIC.length] ?? 0;
  const needsDictionary = (flags & 3) !== 0;
  if (MAGIC.some((byte, at) => frame[at] !== byte) || needsDictionary) return null;
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : 0;
  const start = MAGIC.length + 1 + (flags & FLAG.singleSegment ? sizeBytes || 1 : sizeBytes + 1);

  for (let at = start; at + 3 <= frame.length;) {
    const head = frame[at]! | (frame[at + 1]! << 8) | (frame[at + 2]! << 16);
    const next = at + 3 + (((head >> 1) & 3) === BLOCK.repeatedByte ? 1 : head >> 3);
    if (head & LAST_BLOCK) {
      const isWhole = next + (flags & FLAG.checksum ? 4 : 0) === frame.length;
      return isWhole ? frame.subarray(start, next).with(at - start, frame[at]! - LAST_BLOCK) : null;
    }
    at = next;
  }
  return null;
}
