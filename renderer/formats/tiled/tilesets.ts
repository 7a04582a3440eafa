/** What a map's tilesets say about its tiles. */
import type { Point } from '../../maze/maze';
import { FileError } from '../file-error';
import { readPart, readProperties, tileSchema, tilesetSchema } from './schema';

/** Each tile object looks through them for its own. */
export const MAX_TILESETS = 256;

export interface Tilesets {
  /** The tile's class, else what its properties or its picture call it; empty if nothing does. */
  nameOf(gid: number): string;
  /** The point of a tile object that its position refers to, in fractions of its size. */
  anchorOf(gid: number): Point;
}

export function readTilesets(entries: unknown[]): Tilesets {
  if (entries.length > MAX_TILESETS) throw new FileError('problem.mapTooBusy');
  const tilesets = entries.map((entry) => readPart(tilesetSchema, entry, 'tilesets'));
  const names = new Map<number, string>();
  for (const { firstgid, tiles, tileproperties } of tilesets) {
    for (const [id, properties] of Object.entries(tileproperties ?? {})) {
      names.set(firstgid + Number(id), nameIn(properties));
    }
    for (const [key, entry] of Object.entries(tiles ?? {})) {
      const tile = readPart(tileSchema, entry, 'tilesets.tiles');
      const name = tile.type || tile.class || nameIn(tile.properties) || stemOf(tile.image ?? '');
      if (name) names.set(firstgid + (tile.id ?? Number(key)), name);
    }
  }

  // Worked out here, as an alignment may be any length and there may be any number of objects.
  const anchors = tilesets.map(({ objectalignment }) => anchorFor(objectalignment));
  return {
    nameOf: (gid) => names.get(gid) ?? '',
    anchorOf: (gid) =>
      anchors[tilesets.findLastIndex(({ firstgid }) => firstgid <= gid)] ?? anchorFor(null),
  };
}

/** `collides: true` gives "collides", and `kind: "wall"` gives "wall". */
function nameIn(properties: object | null | undefined): string {
  const words = [...readProperties(properties)].map(([name, value]) =>
    value === true || value === 'true' ? name : value,
  );
  return words.filter((word) => typeof word === 'string' && word !== 'false').join(' ');
}

export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/\.\w{1,4}$/, '');
}

function anchorFor(alignment?: string | null): Point {
  if (!alignment || alignment === 'unspecified') return { x: 0, y: 1 };
  const along = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return { x: along('left', 'right'), y: along('top', 'bottom') };
}
