/** Tilesets that a map keeps in files of their own. */
import type { Problem } from '../../maze/problem';
import { FileError } from '../file-error';
import { excerpt } from '../json';
import { decodeText } from '../text-file';
import { parseTiledDocument } from './document';
import { MAX_TILESETS, readTilesets } from './tilesets';

export interface TilesetFile {
  /** As the map names it, or without its folder. */
  name: string;
  bytes: Uint8Array | null;
}

type Fields = Record<string, unknown>;

/** The paths that a map gives for its tilesets. None for a file that is no readable map. */
export function tilesetSources(mapBytes: Uint8Array): string[] {
  const entries = unlessRefused(() => entriesOf(parseTiledDocument(decodeText(mapBytes)))) ?? [];
  return [...new Set(entries.flatMap((entry) => sourceOf(entry) ?? []))];
}

/** `null` for a file that is damaged, or is something else. */
export function parseTileset(bytes: Uint8Array): Fields | null {
  return unlessRefused(() => {
    const tileset = parseTiledDocument(decodeText(bytes));
    if (!('tilewidth' in tileset) || 'layers' in tileset) return null;
    readTilesets([{ ...tileset, firstgid: 1 }]);
    return tileset;
  });
}

/** The map with its tilesets inside it. One that cannot be had is told of, and names no tile. */
export function withTilesets(
  map: Fields,
  files: readonly TilesetFile[],
): { document: Fields; lacking: Problem[] } {
  const lacking = new Map<string, Problem>();
  const used = new Set<TilesetFile>();
  const tilesets = entriesOf(map).map((entry) => {
    const source = sourceOf(entry);
    if (source === undefined) return entry;
    const base = baseNameOf(source);
    const file =
      files.find(({ name }) => name === source) ??
      files.find(({ name }) => name.toLowerCase() === base.toLowerCase());
    // Tiled lists a file once. Listed hundreds of times, a big one would be read as often.
    if (file && used.has(file)) return entry;
    if (file) used.add(file);
    const tileset = file?.bytes && parseTileset(file.bytes);
    if (tileset) return { ...tileset, firstgid: (entry as Fields).firstgid };
    const key = file ? 'problem.damagedTileset' : 'problem.missingTileset';
    lacking.set(source, { key, values: { name: excerpt(base, 60) } });
    return entry;
  });
  return {
    document: tilesets.length > 0 ? { ...map, tilesets } : map,
    lacking: [...lacking.values()],
  };
}

export function baseNameOf(source: string): string {
  return source.slice(Math.max(source.lastIndexOf('/'), source.lastIndexOf('\\')) + 1);
}

/** A list that is too long, or no list, is for the map's reader to refuse. */
function entriesOf({ tilesets }: Fields): unknown[] {
  return Array.isArray(tilesets) && tilesets.length <= MAX_TILESETS ? tilesets : [];
}

function sourceOf(entry: unknown): string | undefined {
  const source = (entry as Fields | null)?.source;
  return typeof source === 'string' ? source : undefined;
}

function unlessRefused<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileError) return null;
    throw error;
  }
}
