/** Tilesets that a map keeps in files of their own. */
import type { Problem } from '../../maze/problem';
import { excerpt } from '../json';
import { decodeText } from '../text-file';
import { parseTiledDocument } from './document';
import { baseNameOf, linkedFile, unlessRefused, type LinkedFile } from './linked-files';
import { MAX_TILESETS, readTilesets } from './tilesets';

type Fields = Record<string, unknown>;

/** The paths that a map gives for its tilesets. */
export function tilesetSources(map: Fields): string[] {
  return [...new Set(tilesetEntries(map).flatMap((entry) => sourceOf(entry) ?? []))];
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
  files: readonly LinkedFile[],
): { document: Fields; lacking: Problem[] } {
  const lacking = new Map<string, Problem>();
  const used = new Set<LinkedFile>();
  const tilesets = tilesetEntries(map).map((entry) => {
    const source = sourceOf(entry);
    if (source === undefined) return entry;
    const file = linkedFile(files, source);
    // Tiled lists a file once. Listed hundreds of times, a big one would be read as often.
    if (file && used.has(file)) return entry;
    if (file) used.add(file);
    const tileset = file?.bytes && parseTileset(file.bytes);
    if (tileset) return { ...tileset, firstgid: (entry as Fields).firstgid };
    const key = file ? 'problem.damagedTileset' : 'problem.missingTileset';
    lacking.set(source, { key, values: { name: excerpt(baseNameOf(source), 60) } });
    return entry;
  });
  return {
    document: tilesets.length > 0 ? { ...map, tilesets } : map,
    lacking: [...lacking.values()],
  };
}

/** A list that is too long, or no list, is for the map's reader to refuse. */
export function tilesetEntries({ tilesets }: Fields): unknown[] {
  return Array.isArray(tilesets) && tilesets.length <= MAX_TILESETS ? tilesets : [];
}

export function sourceOf(entry: unknown): string | undefined {
  const source = (entry as Fields | null)?.source;
  return typeof source === 'string' ? source : undefined;
}
