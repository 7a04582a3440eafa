/** A gid is Tiled's number for a tile, counted across all tilesets. 0 is no tile. */
import { strToU8 } from 'fflate';
import { FileError } from '../file-error';
import { inflate } from '../inflate';
import { excerpt } from '../json';
import { unpackZstandard } from '../zstandard';

const GID_BYTES = 4;
const UNPACKERS = new Map([
  ['zlib', inflate],
  ['gzip', inflate],
  ['zstd', unpackZstandard],
]);

/** The top four bits say how the tile is flipped or turned, which changes nothing here. */
export function withoutFlips(gid: number): number {
  return gid & 0x0fffffff;
}

/** Decodes exactly `count` gids from a layer's or a chunk's data. */
export function readGids(
  data: string | unknown[],
  count: number,
  { name, compression }: { name: string; compression?: string | null },
): Uint32Array {
  if (count === 0) return new Uint32Array();
  const layer = excerpt(name);
  const damaged = (): FileError => new FileError('problem.damagedLayer', { layer, cells: count });
  if (typeof data !== 'string') {
    if (data.length !== count || !data.every(isGid)) throw damaged();
    return Uint32Array.from(data).map(withoutFlips);
  }

  const unpack = UNPACKERS.get(compression ?? '');
  if (compression && !unpack) {
    throw new FileError('problem.unknownCompression', { layer, method: excerpt(compression) });
  }
  const stored = fromBase64(data);
  const bytes = stored && unpack ? unpack(stored, count * GID_BYTES) : stored;
  if (bytes === 'too big') throw new FileError('problem.layerTooBig', { layer, cells: count });
  if (!bytes || bytes === 'damaged' || bytes.length !== count * GID_BYTES) throw damaged();
  const view = new DataView(bytes.buffer);
  return new Uint32Array(count).map((_, i) => withoutFlips(view.getUint32(i * GID_BYTES, true)));
}

function isGid(value: unknown): value is number {
  return typeof value === 'number' && value === value >>> 0;
}

function fromBase64(text: string): Uint8Array | null {
  try {
    return strToU8(atob(text), true);
  } catch {
    return null;
  }
}
