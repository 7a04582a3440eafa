/** A map is a stranger's text, so it can have nothing read for it but its tilesets and templates. */
import { readFile, stat } from 'node:fs/promises';
import { dirname, join, win32 } from 'node:path';
import { decodeText, MAX_FILE_BYTES } from '../renderer/formats/text-file';
import { parseTiledDocument } from '../renderer/formats/tiled/document';
import { baseNameOf, unlessRefused, type LinkedFile } from '../renderer/formats/tiled/linked-files';
import { parseTemplate, pathThrough, templateSources } from '../renderer/formats/tiled/templates';
import { parseTileset, tilesetSources } from '../renderer/formats/tiled/tileset-files';
import { isLinkedName, isTiledMapName } from '../renderer/platform/tiled-files';

/**
 * Looks for each where the map says, from the map's folder, and then beside the map. A file that
 * is not what it is named as comes without its bytes. Together they may be as big as one file.
 */
export async function tilesetsBeside(path: string, bytes: Uint8Array): Promise<LinkedFile[]> {
  const map = isTiledMapName(path) && unlessRefused(() => parseTiledDocument(decodeText(bytes)));
  if (!map) return [];
  const found: LinkedFile[] = [];
  let room = MAX_FILE_BYTES;

  async function bring<T>(name: string, parse: (bytes: Uint8Array) => T | null): Promise<T | null> {
    const file = isLinkedName(name) && (await firstPlainFile(placesFor(path, name)));
    if (!file) return null;
    const contents = file.size <= room ? await readFile(file.path).catch(() => null) : null;
    room -= contents?.length ?? 0;
    const parsed = contents && parse(contents);
    found.push({ name, bytes: contents && parsed ? new Uint8Array(contents) : null });
    return parsed;
  }

  const tilesets = tilesetSources(map);
  const baseNames = new Set(tilesets.map(baseNameOf));
  for (const name of templateSources(map)) {
    const source = (await bring(name, parseTemplate))?.tileset?.source;
    if (source === undefined || baseNames.has(baseNameOf(source))) continue;
    baseNames.add(baseNameOf(source));
    tilesets.push(pathThrough(name, source));
  }
  for (const name of tilesets) await bring(name, parseTileset);
  return found;
}

function placesFor(mapPath: string, name: string): string[] {
  // An absolute path is its author's, and on Windows may be a server's. This rule covers all systems'.
  const given = win32.isAbsolute(name) ? [] : [name.replaceAll('\\', '/')];
  return [...given, baseNameOf(name)].map((place) => join(dirname(mapPath), place));
}

/** Reading a pipe or a device might never end. */
async function firstPlainFile(paths: string[]): Promise<{ path: string; size: number } | null> {
  for (const path of paths) {
    const entry = await stat(path).catch(() => null);
    if (entry?.isFile()) return { path, size: entry.size };
  }
  return null;
}
