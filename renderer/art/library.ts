/** The SVG drawings in assets/art, by path without the extension. A folder is fetched when one of its drawings is first asked for. */
import { signal } from '@preact/signals';
import { AT_HAND, PACKS, type Pack } from './sources';

const PACK_OF = new Map(PACKS.flatMap((pack) => pack.names.map((name) => [name, pack])));
const NAMES = [...Object.keys(AT_HAND), ...PACK_OF.keys()];
const RETRY_AFTER_MS = 2000;
const BLANK = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>';

/** Drawings use this wherever the game picks the colour, and shade it with clear black and white. */
const KEY_COLOUR = '#ff00ff';

export interface Drawing {
  art: string;
  colour?: string;
}

export function artIn(folder: string): string[] {
  return NAMES.filter((name) => name.startsWith(`${folder}/`));
}

export function keyOf({ art, colour = '' }: Drawing): string {
  return art + colour;
}

const sources = signal(AT_HAND);
const fetches = new Map<Pack, Promise<void>>();

/** `null` if there is nothing to wait for. */
export function fetchDrawing({ art }: Drawing): Promise<void> | null {
  const pack = PACK_OF.get(art);
  if (!pack || art in sources.peek()) return null;
  if (!fetches.has(pack)) fetches.set(pack, unpack(pack));
  return fetches.get(pack)!;
}

/** It tries until it succeeds, since a launcher that has been stopped may be started again. */
async function unpack(pack: Pack): Promise<void> {
  const more = await fetch(pack.url)
    .then(({ body }) => new Response(body!.pipeThrough(new DecompressionStream('gzip'))).json())
    .catch(() => null);
  if (more) return void (sources.value = { ...sources.peek(), ...more });
  await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS));
  return unpack(pack);
}

const urls = new Map<string, string>();

/** Blank until the drawing has been fetched, when a component that asked is drawn again. */
export function urlOf(drawing: Drawing): string {
  let url = urls.get(keyOf(drawing));
  if (url === undefined) {
    const svg = (fetchDrawing(drawing) ? sources.value : sources.peek())[drawing.art];
    if (svg === undefined && PACK_OF.has(drawing.art)) return BLANK;
    if (svg === undefined) throw new Error(`There is no drawing called ${drawing.art}`);
    const coloured = svg.replaceAll(KEY_COLOUR, drawing.colour ?? KEY_COLOUR);
    url = `data:image/svg+xml,${encodeURIComponent(coloured)}`;
    urls.set(keyOf(drawing), url);
  }
  return url;
}
