/** An object that is made from a template says only how it differs from it. */
import type * as z from 'zod/mini';
import type { Problem } from '../../maze/problem';
import { excerpt } from '../json';
import { decodeText } from '../text-file';
import { parseTiledDocument } from './document';
import { withoutFlips } from './gids';
import { baseNameOf, isSameName, linkedFile, unlessRefused, type LinkedFile } from './linked-files';
import { readPart, templateSchema } from './schema';
import { sourceOf, tilesetEntries } from './tileset-files';
import { MAX_TILESETS, stemOf } from './tilesets';
import { traitsIn, type Traits } from './traits';

/** Each is a file to look for. */
const MAX_TEMPLATES = 1024;
/** A tileset that only templates use is given gids far above any that a map has. */
const SPARE_GIDS = { first: 2 ** 27, each: 2 ** 27 / MAX_TILESETS };

type Fields = Record<string, unknown>;
type TemplateFile = z.infer<typeof templateSchema> & { traits: Traits };

/** What its objects inherit. The gid is the map's. */
export type Template = TemplateFile['object'] & { traits: Traits };

/** The paths that a map's objects give for their templates. */
export function templateSources(map: Fields): string[] {
  const sources = new Set<string>();
  const holders: unknown[] = [map];
  for (const holder of holders) {
    const { layers, objects, template } = (holder ?? {}) as Fields;
    if (template && typeof template === 'string') sources.add(template);
    for (const list of [layers, objects].filter(Array.isArray)) {
      for (const entry of list) holders.push(entry);
    }
  }
  return [...sources].slice(0, MAX_TEMPLATES);
}

/** `null` for a file that is damaged, or is something else. */
export function parseTemplate(bytes: Uint8Array): TemplateFile | null {
  return unlessRefused(() => {
    const document = parseTiledDocument(decodeText(bytes));
    if (document.type !== 'template') return null;
    const template = readPart(templateSchema, document);
    return { ...template, traits: traitsIn(template.object.properties) };
  });
}

/** A template gives the path of its tileset from its own folder. This is from the map's. */
export function pathThrough(templateSource: string, tilesetSource: string): string {
  return templateSource.slice(0, -baseNameOf(templateSource).length) + tilesetSource;
}

/**
 * A map's templates by their paths, and the map with any tileset that only they use. One that
 * cannot be had is told of.
 */
export function readTemplates(
  map: Fields,
  files: readonly LinkedFile[],
): { templates: Map<string, Template>; document: Fields; lacking: Problem[] } {
  const templates = new Map<string, Template>();
  const lacking: Problem[] = [];
  const parsed = new Map<LinkedFile, TemplateFile | null>();
  const tilesets = [...tilesetEntries(map)];
  const listed = tilesets.length;

  for (const source of templateSources(map)) {
    const file = linkedFile(files, source);
    if (file && !parsed.has(file)) parsed.set(file, file.bytes && parseTemplate(file.bytes));
    const template = file && parsed.get(file);
    if (!template) {
      const key = file ? 'problem.damagedTemplate' : 'problem.missingTemplate';
      lacking.push({ key, values: { name: excerpt(baseNameOf(source), 60) } });
      continue;
    }
    const { object, tileset, traits } = template;
    const shift = tileset
      ? firstGidOf(pathThrough(source, tileset.source), tilesets) - tileset.firstgid
      : 0;
    templates.set(source, {
      ...object,
      traits,
      gid: object.gid && withoutFlips(object.gid) + shift,
    });
  }
  return { templates, document: tilesets.length > listed ? { ...map, tilesets } : map, lacking };
}

/** Adds the tileset to the list, unless the map links it or has it embedded under its name. */
function firstGidOf(source: string, tilesets: unknown[]): number {
  const known = tilesets.find((entry) => {
    const linked = sourceOf(entry);
    if (linked !== undefined) return isSameName(baseNameOf(linked), source);
    return (entry as Fields | null)?.name === stemOf(source);
  });
  if (known) return Number((known as Fields).firstgid);
  const firstgid = SPARE_GIDS.first + SPARE_GIDS.each * tilesets.length;
  tilesets.push({ firstgid, source });
  return firstgid;
}
