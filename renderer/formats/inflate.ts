import { Decompress } from 'fflate';

/** Deflate expands at most 1,032 times, so one slice cannot overshoot a limit by much. */
const SLICE_BYTES = 4096;
/** The stream keeps whatever follows the end of the data, and copies it again with each slice. */
const MAX_IDLE_SLICES = 32;

/** Unpacks gzip, zlib or bare deflate, and stops as soon as the result outgrows `limit` bytes. */
export function inflate(packed: Uint8Array, limit: number): Uint8Array | 'damaged' | 'too big' {
  const parts: Uint8Array[] = [];
  let length = 0;
  let idleSlices = 0;
  const stream = new Decompress((part) => {
    parts.push(part);
    length += part.length;
    if (part.length > 0) idleSlices = 0;
  });
  try {
    for (let at = 0; at < packed.length && length <= limit; at += SLICE_BYTES) {
      if (++idleSlices > MAX_IDLE_SLICES) return 'damaged';
      stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    }
  } catch {
    return 'damaged';
  }
  if (length > limit) return 'too big';

  const bytes = new Uint8Array(length);
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}
