import { Decompress } from 'fflate';

/** Deflate expands at most 1,032 times, so one slice cannot overshoot a limit by much. */
const SLICE_BYTES = 4096;
/** The stream keeps whatever follows the end of the data, and copies it again with each slice. */
const MAX_IDLE_SLICES = 32;

export type Fault = 'damaged' | 'too big';

/** Unpacks gzip, zlib or bare deflate, and stops as soon as the result outgrows `limit` bytes. */
export function inflateInParts(
  packed: Uint8Array,
  limit: number,
  take: (part: Uint8Array) => void,
): Fault | null {
  const parts: Uint8Array[] = [];
  let length = 0;
  let idleSlices = 0;
  const stream = new Decompress((part) => parts.push(part));
  for (let at = 0; at < packed.length; at += SLICE_BYTES) {
    if (++idleSlices > MAX_IDLE_SLICES) return 'damaged';
    try {
      stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    } catch {
      return 'damaged';
    }
    for (const part of parts.splice(0)) {
      if ((length += part.length) > limit) return 'too big';
      if (part.length > 0) idleSlices = 0;
      take(part);
    }
  }
  return null;
}

export function inflate(packed: Uint8Array, limit: number): Uint8Array | Fault {
  const parts: Uint8Array[] = [];
  const fault = inflateInParts(packed, limit, (part) => parts.push(part));
  return fault ?? gathered(parts);
}

export function gathered(parts: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}
