/** Reads a Tiled map as far as can be done without knowing what its tiles and objects mean. */
import type { Point, Size } from '../../maze/maze';
import { shortened } from '../../maze/names';
import type { Problem } from '../../maze/problem';
import { FileError } from '../file-error';
import { excerpt } from '../json';
import { NEWEST_TILES_VERSION } from '../maze-versions';
import { checkSize, flatHeights } from '../tile-table';
import { checkCellCount, forEachTile, readLayers, type TiledLayer } from './layers';
import type { LinkedFile } from './linked-files';
import { readObject, withFeetGuessed, type TiledObject } from './objects';
import { mapSchema, readPart, readProperties } from './schema';
import { EMPTY, SymbolTally, tidy, type Description, type TiledSymbol } from './symbols';
import { readTemplates } from './templates';
import { withTilesets } from './tileset-files';
import { readTilesets, type Tilesets } from './tilesets';

/** The map property that marks our own exports. */
export const OWN_MARK = 'hallowmaze';
/** Beside it, the version that the map's tiles need, if that is over 1. */
export const OWN_VERSION = 'hallowmaze-version';
/** The layer whose tiles are of the classes `height-1` to `height-3`. */
export const HEIGHTS_LAYER = 'heights';

export interface TiledMap extends Size {
  details: { name: string; author?: string; theme?: string };
  isOwnExport: boolean;
  /** The empty cell, then tiles and objects in the order they were met. */
  symbols: TiledSymbol[];
  /** From the bottom up, each with an index into `symbols` for every cell. */
  tileLayers: Uint16Array[];
  objects: TiledObject[];
  heights: string;
  /** The templates and tilesets that it names and that could not be had. */
  lacking: Problem[];
}

type Bounds = Point & Size;

/** `fileStem` names the maze unless the map has a `name` property. */
export function readTiledMap(
  fields: Record<string, unknown>,
  fileStem: string,
  files: readonly LinkedFile[],
): TiledMap {
  if (fields.type === 'tileset') throw new FileError('problem.tilesetNotMap');
  if (fields.type === 'template') throw new FileError('problem.templateNotMap');
  const { templates, ...templated } = readTemplates(fields, files);
  const { document, lacking } = withTilesets(templated.document, files);
  const map = readPart(mapSchema, document);
  if (map.orientation && map.orientation.trim().toLowerCase() !== 'orthogonal') {
    throw new FileError('problem.notOrthogonal', { orientation: excerpt(map.orientation) });
  }
  if (!map.infinite) checkSize(map);

  const properties = readProperties(map.properties);
  const version = Number(properties.get(OWN_VERSION));
  if (version > NEWEST_TILES_VERSION) throw new FileError('problem.newerVersion', { version });
  const tileSize = { width: map.tilewidth, height: map.tileheight };
  const tilesets = readTilesets(map.tilesets ?? []);
  const layers = readLayers(map.layers, map, tileSize);
  const bounds = boundsOf(layers, map.infinite ? null : map);
  const size = { width: bounds.width, height: bounds.height };
  checkSize(size);

  const heightsLayer = layers.find((layer) => holdsHeights(layer, tilesets));
  const drawn = layers.filter((layer) => layer !== heightsLayer && layer.patches.length > 0);
  checkCellCount(drawn.length * size.width * size.height);
  const tally = new SymbolTally();
  const describe = (gid: number): Description => ({
    gid,
    kind: tilesets.nameOf(gid),
    traits: tilesets.traitsOf(gid).values(),
  });
  const tileLayers = drawn.map((layer) => {
    const name = tidy(layer.name);
    return cellsOf(layer, bounds, (gid) => tally.countTile(gid, describe, name));
  });
  const top = topTiles({ ...size, tileLayers });
  tally.symbols[EMPTY]!.count = top.filter((symbol) => symbol === EMPTY).length;

  const setting = { bounds, tileSize, tilesets, templates, tally };
  const objects = layers.flatMap((layer) => {
    const named = { ...layer, name: tidy(layer.name) };
    return layer.objects.map((entry) => readObject(entry, named, setting));
  });
  checkCellCount(objects.reduce((sum, { covers: c }) => sum + (c ? c.width * c.height : 0), 0));

  return {
    ...size,
    details: detailsIn(properties, fileStem),
    isOwnExport: properties.has(OWN_MARK),
    symbols: tally.symbols,
    tileLayers,
    objects: withFeetGuessed(objects, size, top),
    lacking: [...templated.lacking, ...lacking],
    heights: heightsLayer ? heightsIn(heightsLayer, bounds, tilesets) : flatHeights(size),
  };
}

/** For each cell, the symbol of the topmost tile that counts, or `EMPTY`. */
export function topTiles(
  { width, height, tileLayers }: Pick<TiledMap, 'width' | 'height' | 'tileLayers'>,
  counts: (symbol: number) => boolean = () => true,
): Uint16Array {
  const top = new Uint16Array(width * height);
  for (const cells of tileLayers) {
    for (let tile = 0; tile < cells.length; tile++) {
      if (cells[tile] !== EMPTY && counts(cells[tile]!)) top[tile] = cells[tile]!;
    }
  }
  return top;
}

/** An infinite map has no size but that of what is drawn on it. */
function boundsOf(layers: TiledLayer[], size: Size | null): Bounds {
  let [left, top, right, bottom] = size
    ? [0, 0, size.width, size.height]
    : [Infinity, Infinity, -Infinity, -Infinity];
  for (const layer of layers) {
    forEachTile(layer, (_, x, y) => {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = Math.max(bottom, y + 1);
    });
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function cellsOf(layer: TiledLayer, bounds: Bounds, valueOf: (gid: number) => number): Uint16Array {
  const cells = new Uint16Array(bounds.width * bounds.height);
  forEachTile(layer, (gid, x, y) => {
    cells[(y - bounds.y) * bounds.width + x - bounds.x] = valueOf(gid);
  });
  return cells;
}

function heightOf(gid: number, { nameOf }: Tilesets): number {
  return Number(/^height-([1-3])$/.exec(nameOf(gid))?.[1] ?? 0);
}

function holdsHeights({ name, patches }: TiledLayer, tilesets: Tilesets): boolean {
  const isHeight = (gid: number): boolean => heightOf(gid, tilesets) > 0;
  return name === HEIGHTS_LAYER && patches.some(({ gids }) => gids.some(isHeight));
}

function heightsIn(layer: TiledLayer, bounds: Bounds, tilesets: Tilesets): string {
  return cellsOf(layer, bounds, (gid) => heightOf(gid, tilesets)).join('');
}

function detailsIn(properties: Map<string, unknown>, fileStem: string): TiledMap['details'] {
  const details: TiledMap['details'] = { name: fileStem };
  for (const field of ['name', 'author', 'theme'] as const) {
    const value = properties.get(field);
    if (typeof value === 'string') details[field] = shortened(value);
  }
  return details;
}
