/**
 * The text of the drawings in assets/art, by path without the extension. From source they are all at
 * hand. A build has `scripts/packed-art.js` write this module, with most of them in packs.
 */
const files = import.meta.glob<string>(
  ['../../assets/art/*/**/*.svg', '!../../assets/art/backdrops/*'],
  { query: '?raw', import: 'default', eager: true },
);

export const AT_HAND: Record<string, string> = Object.fromEntries(
  Object.entries(files).map(([path, svg]) => [/art\/(.*)\.svg$/.exec(path)![1]!, svg]),
);

/** A folder's drawings, as gzipped JSON in the shape of `AT_HAND`. */
export interface Pack {
  url: string;
  names: readonly string[];
}

export const PACKS: readonly Pack[] = [];
