/** The parts of Tiled's JSON map format that bear on a maze, as versions 0.9 to 1.11 write them. */
import * as z from 'zod/mini';
import { FileError } from '../file-error';

/** Entries are checked one by one: millions of bad ones must not become millions of reports. */
const list = z.custom<unknown[]>(Array.isArray);
/** Before Tiled 1.2, tiles and properties were keyed objects. */
const listOrTable = z.nullish(z.custom<object>((value) => typeof value === 'object'));
const text = z.nullish(z.string());
const pixels = z.nullish(z.number());
const count = z.int().check(z.nonnegative());
const positive = z.number().check(z.positive());
const gids = z.union([z.string(), list]);

export const mapSchema = z.object({
  width: count,
  height: count,
  tilewidth: positive,
  tileheight: positive,
  orientation: text,
  infinite: z.nullish(z.boolean()),
  layers: list,
  tilesets: z.nullish(list),
  properties: listOrTable,
});

export const layerSchema = z.object({
  name: text,
  offsetx: pixels,
  offsety: pixels,
  width: z.nullish(count),
  height: z.nullish(count),
  compression: text,
  data: z.nullish(gids),
  chunks: z.nullish(list),
  objects: z.nullish(list),
  layers: z.nullish(list),
});

export const chunkSchema = z.object({
  x: z.int(),
  y: z.int(),
  width: count,
  height: count,
  data: gids,
});

/** What was `type` is `class` in Tiled 1.9, and `type` again since. */
export const objectSchema = z.object({
  name: text,
  type: text,
  class: text,
  template: text,
  gid: z.nullish(count),
  x: z.number(),
  y: z.number(),
  width: pixels,
  height: pixels,
  rotation: pixels,
  polygon: z.nullish(list),
  polyline: z.nullish(list),
  properties: listOrTable,
});

/** Its object has no place, and its gid counts from its own tileset's `firstgid`. */
export const templateSchema = z.object({
  tileset: z.nullish(z.object({ firstgid: count, source: z.string() })),
  object: z.omit(objectSchema, { x: true, y: true, template: true }),
});

export const tilesetSchema = z.object({
  firstgid: count,
  objectalignment: text,
  tiles: listOrTable,
  tileproperties: listOrTable,
});

export const tileSchema = z.object({
  id: z.nullish(count),
  type: text,
  class: text,
  image: text,
  properties: listOrTable,
});

const propertySchema = z.object({ name: z.string(), value: z.unknown() });

/** `where` is the part's own field, to name in an error. */
export function readPart<T>(schema: z.ZodMiniType<T>, part: unknown, where?: string): T {
  const result = schema.safeParse(part);
  if (result.success) return result.data;
  const path = result.error.issues[0]!.path;
  throw new FileError('problem.badField', { field: (where ? [where, ...path] : path).join('.') });
}

export function readProperties(properties: object | null | undefined): Map<string, unknown> {
  if (!Array.isArray(properties)) return new Map(Object.entries(properties ?? {}));
  const entries = properties.map((entry) => readPart(propertySchema, entry, 'properties'));
  return new Map(entries.map(({ name, value }) => [name, value]));
}
