/** Finds the tiles that an object stands on. */
import type { Point, Size } from '../../maze/maze';
import { withoutFlips } from './gids';
import type { TiledLayer } from './layers';
import { objectSchema, readPart } from './schema';
import type { SymbolTally } from './symbols';
import { stemOf, type Tilesets } from './tilesets';

export interface TiledObject {
  /** An index into the map's symbols. */
  symbol: number;
  /** The tile under its middle, which may be off the map. */
  at: Point;
  /** The tiles of the map whose middles it covers; `null` for a polygon or a line. */
  covers: (Point & Size) | null;
}

interface Setting {
  /** In tiles from Tiled's origin. */
  bounds: Point & Size;
  tileSize: Size;
  tilesets: Tilesets;
  tally: SymbolTally;
}

export function readObject(entry: unknown, layer: TiledLayer, setting: Setting): TiledObject {
  const { bounds, tileSize, tilesets, tally } = setting;
  const object = readPart(objectSchema, entry, 'layers.objects');
  const gid = withoutFlips(object.gid ?? 0);
  const kind = object.type || object.class || tilesets.nameOf(gid) || stemOf(object.template ?? '');
  const symbol = tally.countObject(kind, object.name ?? '', gid, layer.name);

  // Early versions give a tile object no size.
  const width = object.width || (gid ? tileSize.width : 0);
  const height = object.height || (gid ? tileSize.height : 0);
  const anchor = gid ? tilesets.anchorOf(gid) : { x: 0, y: 0 };
  const [toMiddleX, toMiddleY] = [(0.5 - anchor.x) * width, (0.5 - anchor.y) * height];
  const angle = ((object.rotation ?? 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];

  const across = spanOf(
    (object.x + layer.offset.x + toMiddleX * cos - toMiddleY * sin) / tileSize.width - bounds.x,
    (Math.abs(width * cos) + Math.abs(height * sin)) / tileSize.width,
    bounds.width,
  );
  const down = spanOf(
    (object.y + layer.offset.y + toMiddleX * sin + toMiddleY * cos) / tileSize.height - bounds.y,
    (Math.abs(width * sin) + Math.abs(height * cos)) / tileSize.height,
    bounds.height,
  );
  const area = { x: across.start, y: down.start, width: across.length, height: down.length };
  const covers = object.polygon || object.polyline ? null : area;
  return { symbol, at: { x: across.middle, y: down.middle }, covers };
}

/** Along one axis, in tiles. Even the thinnest object covers the tile under its middle. */
function spanOf(centre: number, extent: number, limit: number) {
  const middle = Math.floor(centre);
  const start = Math.max(0, Math.min(middle, Math.round(centre - extent / 2)));
  const end = Math.min(limit, Math.max(middle + 1, Math.round(centre + extent / 2)));
  return { middle, start, length: end > start ? end - start : 0 };
}
