/** The SVG drawings in assets/art, by path without the extension. */
const files = import.meta.glob<string>(
  ['../../assets/art/*/**/*.svg', '!../../assets/art/backdrops/*'],
  { query: '?raw', import: 'default', eager: true },
);

const SOURCES = new Map(
  Object.entries(files).map(([path, svg]) => [/art\/(.*)\.svg$/.exec(path)![1]!, svg]),
);

/** Drawings use this wherever the game picks the colour, and shade it with clear black and white. */
const KEY_COLOUR = '#ff00ff';

export interface Drawing {
  art: string;
  colour?: string;
}

export function artIn(folder: string): string[] {
  return [...SOURCES.keys()].filter((name) => name.startsWith(`${folder}/`));
}

export function keyOf({ art, colour = '' }: Drawing): string {
  return art + colour;
}

const urls = new Map<string, string>();

export function urlOf(drawing: Drawing): string {
  let url = urls.get(keyOf(drawing));
  if (url === undefined) {
    const svg = SOURCES.get(drawing.art);
    if (svg === undefined) throw new Error(`There is no drawing called ${drawing.art}`);
    const coloured = svg.replaceAll(KEY_COLOUR, drawing.colour ?? KEY_COLOUR);
    url = `data:image/svg+xml,${encodeURIComponent(coloured)}`;
    urls.set(keyOf(drawing), url);
  }
  return url;
}
