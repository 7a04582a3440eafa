/** A map is a stranger's text, so it can have nothing read for it but its own tilesets. */
import { readFile, stat } from 'node:fs/promises';
import { dirname, join, win32 } from 'node:path';
import { MAX_FILE_BYTES } from '../renderer/formats/text-file';
import {
  baseNameOf,
  parseTileset,
  tilesetSources,
  type TilesetFile,
} from '../renderer/formats/tiled/tileset-files';
import { isTiledMapName, isTilesetName } from '../renderer/platform/tiled-files';

/**
 * Looks for each where the map says, from the map's folder, and then beside the map. A file that
 * is no tileset comes without its bytes. Together they may be as big as one file.
 */
export async function tilesetsBeside(path: string, map: Uint8Array): Promise<TilesetFile[]> {
  if (!isTiledMapName(path)) return [];
  const found: TilesetFile[] = [];
  let room = MAX_FILE_BYTES;
  for (const name of tilesetSources(map).filter(isTilesetName)) {
    // An absolute path is its author's, and on Windows may be a server's. This rule covers all systems'.
    const places = [
      ...(win32.isAbsolute(name) ? [] : [name.replaceAll('\\', '/')]),
      baseNameOf(name),
    ];
    const file = await firstPlainFile(places.map((place) => join(dirname(path), place)));
    if (!file) continue;
    const bytes = file.size <= room ? await readFile(file.path).catch(() => null) : null;
    room -= bytes?.length ?? 0;
    found.push({ name, bytes: bytes && parseTileset(bytes) ? new Uint8Array(bytes) : null });
  }
  return found;
}

/** Reading a pipe or a device might never end. */
async function firstPlainFile(paths: string[]): Promise<{ path: string; size: number } | null> {
  for (const path of paths) {
    const entry = await stat(path).catch(() => null);
    if (entry?.isFile()) return { path, size: entry.size };
  }
  return null;
}
