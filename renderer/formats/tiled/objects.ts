/** Finds the tiles that an object stands on. */
import type { Point, Size } from '../../maze/maze';
import { withoutFlips } from './gids';
import type { TiledLayer } from './layers';
import { objectSchema, readPart } from './schema';
import type { SymbolTally } from './symbols';
import type { Template } from './templates';
import { stemOf, type Tilesets } from './tilesets';
import { traitsIn } from './traits';

export interface TiledObject {
  /** An index into the map's symbols. */
  symbol: number;
  /** The tile under its middle, which may be off the map. */
  at: Point;
  /** The tiles of the map whose middles it covers; `null` for a polygon or a line. */
  covers: (Point & Size) | null;
  /** Only the template says whether its position is its top or, as for a tile, its foot. */
  lacksTemplate: boolean;
}

interface Setting {
  /** In tiles from Tiled's origin. */
  bounds: Point & Size;
  tileSize: Size;
  tilesets: Tilesets;
  templates: ReadonlyMap<string, Template>;
  tally: SymbolTally;
}

export function readObject(entry: unknown, layer: TiledLayer, setting: Setting): TiledObject {
  const { bounds, tileSize, tilesets, templates, tally } = setting;
  const own = readPart(objectSchema, entry, 'layers.objects');
  const template = templates.get(own.template ?? '');
  const object = { ...template, ...own };
  const gid = withoutFlips(object.gid ?? 0);
  const kind =
    classOf(own) || classOf(object) || tilesets.nameOf(gid) || stemOf(own.template ?? '');
  const inherited = new Map([...tilesets.traitsOf(gid), ...(template?.traits ?? [])]);
  const traits = traitsIn(own.properties, inherited).values();
  const symbol = tally.countObject({ kind, name: object.name ?? '', gid, traits }, layer.name);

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
  const lacksTemplate = Boolean(own.template) && !template && !gid;
  return { symbol, at: { x: across.middle, y: down.middle }, covers, lacksTemplate };
}

function classOf(object: Pick<Template, 'type' | 'class'>): string {
  return object.type || object.class || '';
}

/**
 * Things in a maze stand on like ground. So those that lack their templates are taken for tiles,
 * and go up a row, if more of them then do. `ground` is the symbol in each cell.
 */
export function withFeetGuessed(
  objects: TiledObject[],
  size: Size,
  ground: Uint16Array,
): TiledObject[] {
  const unsure = objects.filter(({ lacksTemplate }) => lacksTemplate);
  const mostAlike = (rise: number): number => {
    const counts = new Map<number | undefined, number>();
    for (const { at } of unsure) {
      const under = ground[(at.y - rise) * size.width + at.x];
      counts.set(under, (counts.get(under) ?? 0) + 1);
    }
    counts.delete(undefined);
    return Math.max(0, ...counts.values());
  };
  if (mostAlike(1) <= mostAlike(0)) return objects;
  return objects.map((object) => {
    if (!object.lacksTemplate) return object;
    const at = { x: object.at.x, y: object.at.y - 1 };
    const [across, down] = [spanOf(at.x, 0, size.width), spanOf(at.y, 0, size.height)];
    return { ...object, at, covers: { ...at, width: across.length, height: down.length } };
  });
}

/** Along one axis, in tiles. Even the thinnest object covers the tile under its middle. */
function spanOf(centre: number, extent: number, limit: number) {
  const middle = Math.floor(centre);
  const start = Math.max(0, Math.min(middle, Math.round(centre - extent / 2)));
  const end = Math.min(limit, Math.max(middle + 1, Math.round(centre + extent / 2)));
  return { middle, start, length: end > start ? end - start : 0 };
}
