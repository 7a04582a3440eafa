/** What a map's tilesets say about its tiles. */
import type { Point } from '../../maze/maze';
import { FileError } from '../file-error';
import { baseNameOf } from './linked-files';
import { readPart, readProperties, tileSchema, tilesetSchema } from './schema';
import { NO_TRAITS, traitsIn, type Traits } from './traits';

/** Each tile object looks through them for its own. */
export const MAX_TILESETS = 256;

export interface Tilesets {
  /** The tile's class, else what its properties or its picture call it; empty if nothing does. */
  nameOf(gid: number): string;
  traitsOf(gid: number): Traits;
  /** The point of a tile object that its position refers to, in fractions of its size. */
  anchorOf(gid: number): Point;
}

export function readTilesets(entries: unknown[]): Tilesets {
  if (entries.length > MAX_TILESETS) throw new FileError('problem.mapTooBusy');
  const tilesets = entries.map((entry) => readPart(tilesetSchema, entry, 'tilesets'));
  const names = new Map<number, string>();
  const traits = new Map<number, Traits>();
  for (const { firstgid, tiles, tileproperties } of tilesets) {
    for (const [id, properties] of Object.entries(tileproperties ?? {})) {
      names.set(firstgid + Number(id), nameIn(properties));
      traits.set(firstgid + Number(id), traitsIn(properties));
    }
    for (const [key, entry] of Object.entries(tiles ?? {})) {
      const tile = readPart(tileSchema, entry, 'tilesets.tiles');
      const name = tile.type || tile.class || nameIn(tile.properties) || stemOf(tile.image ?? '');
      const gid = firstgid + (tile.id ?? Number(key));
      if (name) names.set(gid, name);
      if (tile.properties) traits.set(gid, traitsIn(tile.properties));
    }
  }

  // Worked out here, as an alignment may be any length and there may be any number of objects.
  const anchors = tilesets.map(({ objectalignment }) => anchorFor(objectalignment));
  return {
    nameOf: (gid) => names.get(gid) ?? '',
    traitsOf: (gid) => traits.get(gid) ?? NO_TRAITS,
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
  return baseNameOf(path).replace(/\.\w{1,4}$/, '');
}

function anchorFor(alignment?: string | null): Point {
  if (!alignment || alignment === 'unspecified') return { x: 0, y: 1 };
  const along = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return { x: along('left', 'right'), y: along('top', 'bottom') };
}
