/** A Tiled map, its tilesets and its templates are several files, but one thing to open. */
import type { OpenedFile } from './platform';

/** Of tilesets and templates. Either may also be `.json`, as a map may. */
export const TILESET_EXTENSIONS = ['.tsx', '.tsj', '.tx', '.tj'];

export function isTiledMapName(name: string): boolean {
  return /\.(tmx|tmj|json)$/i.test(name);
}

/** Whether it may be a tileset or a template. */
export function isLinkedName(name: string): boolean {
  return /\.(tsx|tsj|tx|tj|json)$/i.test(name);
}

/** Whether a dialog that offers these has to let several files be chosen. */
export function offersTilesets(extensions: string[]): boolean {
  return extensions.some((extension) =>
    TILESET_EXTENSIONS.includes(extension.replace(/^\.?/, '.')),
  );
}

/** Gives the tilesets and templates among files that came together to the maps among them, if there are any. */
export function withTilesetsAttached(files: OpenedFile[]): OpenedFile[] {
  if (files.length < 2) return files;
  const tilesets = files.filter(isLinked);
  const others = files.filter((file) => !tilesets.includes(file));
  if (tilesets.length === 0 || !others.some(({ name }) => isTiledMapName(name))) return files;
  return others.map((file) =>
    isTiledMapName(file.name)
      ? { ...file, tilesets: [...(file.tilesets ?? []), ...tilesets] }
      : file,
  );
}

/** Told without parsing: this runs in the title's bundle, which has no reader of maps. */
function isLinked({ name, bytes }: OpenedFile): boolean {
  if (!isLinkedName(name)) return false;
  if (!isTiledMapName(name)) return true;
  const text = new TextDecoder().decode(bytes ?? undefined);
  return /"(tilewidth|object)"\s*:/.test(text) && !/"layers"\s*:/.test(text);
}
