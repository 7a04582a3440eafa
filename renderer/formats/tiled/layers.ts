/** Takes a map's layers out of their groups and chunks. Hidden ones count: walls often are. */
import type { Point, Size } from '../../maze/maze';
import { FileError } from '../file-error';
import { readGids } from './gids';
import { chunkSchema, layerSchema, readPart } from './schema';

/** Thirty-two layers of the largest maze. A small file of packed layers could ask for far more. */
const MAX_CELLS = 32 * 512 * 512;
export const MAX_GROUP_DEPTH = 32;

/** A rectangle of gids, in tiles from the map's origin. */
export interface Patch extends Point, Size {
  gids: Uint32Array;
}

export interface TiledLayer {
  name: string;
  /** In pixels, with that of the groups that hold it. */
  offset: Point;
  patches: Patch[];
  objects: unknown[];
}

export function checkCellCount(cells: number): void {
  if (cells > MAX_CELLS) throw new FileError('problem.mapTooBusy');
}

/** From the bottom layer up. */
export function readLayers(entries: unknown[], mapSize: Size, tileSize: Size): TiledLayer[] {
  const layers = ungroup(entries, { x: 0, y: 0 }, 0).map((layer) => {
    const { data, chunks } = layer;
    const size = { width: layer.width ?? mapSize.width, height: layer.height ?? mapSize.height };
    const whole = data === undefined || data === null ? [] : [{ x: 0, y: 0, ...size, data }];
    const parts = chunks?.map((chunk) => readPart(chunkSchema, chunk, 'layers.chunks')) ?? whole;
    return { ...layer, name: layer.name ?? '', parts };
  });
  const allParts = layers.flatMap(({ parts }) => parts);
  checkCellCount(allParts.reduce((sum, { width, height }) => sum + width * height, 0));

  return layers.map((layer) => ({
    name: layer.name,
    offset: layer.offset,
    objects: layer.objects ?? [],
    patches: layer.parts.map(({ x, y, width, height, data }) => ({
      x: x + Math.round(layer.offset.x / tileSize.width),
      y: y + Math.round(layer.offset.y / tileSize.height),
      width,
      height,
      gids: readGids(data, width * height, layer),
    })),
  }));
}

type Ungrouped = ReturnType<typeof layerSchema.parse> & { offset: Point };

function ungroup(entries: unknown[], origin: Point, depth: number): Ungrouped[] {
  if (depth > MAX_GROUP_DEPTH) throw new FileError('problem.mapTooBusy');
  return entries.flatMap((entry) => {
    const layer = readPart(layerSchema, entry, 'layers');
    const offset = { x: origin.x + (layer.offsetx ?? 0), y: origin.y + (layer.offsety ?? 0) };
    if (layer.layers) return ungroup(layer.layers, offset, depth + 1);
    return (layer.data ?? layer.chunks ?? layer.objects) === undefined ? [] : { ...layer, offset };
  });
}

/** Visits each cell of a layer that holds a tile. */
export function forEachTile(
  layer: TiledLayer,
  visit: (gid: number, x: number, y: number) => void,
): void {
  for (const { x, y, width, gids } of layer.patches) {
    for (let i = 0; i < gids.length; i++) {
      if (gids[i] !== 0) visit(gids[i]!, x + (i % width), y + Math.floor(i / width));
    }
  }
}
