/** A Tiled map and its tilesets are several files, but one thing to open. */
import type { OpenedFile } from './platform';

/** As well as `.json`, which may be a map too. */
export const TILESET_EXTENSIONS = ['.tsx', '.tsj'];

export function isTiledMapName(name: string): boolean {
  return /\.(tmx|tmj|json)$/i.test(name);
}

export function isTilesetName(name: string): boolean {
  return /\.(tsx|tsj|json)$/i.test(name);
}

/** Whether a dialog that offers these has to let several files be chosen. */
export function offersTilesets(extensions: string[]): boolean {
  return extensions.some((extension) =>
    TILESET_EXTENSIONS.includes(extension.replace(/^\.?/, '.')),
  );
}

/** Gives the tilesets among files that came together to the maps among them, if there are any. */
export function withTilesetsAttached(files: OpenedFile[]): OpenedFile[] {
  if (files.length < 2) return files;
  const tilesets = files.filter(isTileset);
  const others = files.filter((file) => !tilesets.includes(file));
  if (tilesets.length === 0 || !others.some(({ name }) => isTiledMapName(name))) return files;
  return others.map((file) =>
    isTiledMapName(file.name)
      ? { ...file, tilesets: [...(file.tilesets ?? []), ...tilesets] }
      : file,
  );
}

/** Told without parsing: this runs in the title's bundle, which has no reader of maps. */
function isTileset({ name, bytes }: OpenedFile): boolean {
  if (!isTilesetName(name)) return false;
  if (!isTiledMapName(name)) return true;
  const text = new TextDecoder().decode(bytes ?? undefined);
  return /"tilewidth"\s*:/.test(text) && !/"layers"\s*:/.test(text);
}
