/** The `--map` option, which says what the tiles and objects of a Tiled map mean. */
import { InvalidArgumentError, Option } from 'commander';
import { TILE_BY_WORD } from '../renderer/formats/tile-table';
import { guessMeanings } from '../renderer/formats/tiled/guess';
import type { TiledMap } from '../renderer/formats/tiled/map';
import type { Meanings, TiledSymbol } from '../renderer/formats/tiled/symbols';
import type { Meaning } from '../renderer/formats/tiled/vocabulary';

const MEANING_BY_WORD = new Map<string, Meaning>([...TILE_BY_WORD, ['ignore', 'ignore']]);
const WORDS = [...MEANING_BY_WORD.keys()].join(', ');
const BY_NUMBER = new Intl.Collator('en', { numeric: true });

export interface Rule {
  selector: string;
  meaning: Meaning;
}

export interface MappingOptions {
  map?: Rule[];
}

export function mapOption(): Option {
  const about =
    'in a Tiled map, what tiles (7, 1-34), objects (by name or class) or "empty" cells are: ' +
    `${WORDS}; may be repeated`;
  return new Option('--map <symbols=meaning>', about).argParser(addRules);
}

function addRules(text: string, earlier: Rule[] = []): Rule[] {
  const split = text.lastIndexOf('=');
  const [symbols, word] = [text.slice(0, split), text.slice(split + 1)];
  const meaning = MEANING_BY_WORD.get(word.trim().toLowerCase());
  if (split < 1 || !meaning) {
    throw new InvalidArgumentError(`It must be like 1-34=wall or dot=sweet, ending in: ${WORDS}.`);
  }
  return [...earlier, ...symbols.split(',').map((part) => ({ selector: part.trim(), meaning }))];
}

/** The guess, corrected by each rule in turn. `unused` are the selectors that fit nothing. */
export function meaningsFor(
  map: TiledMap,
  rules: Rule[],
): { meanings: Meanings; unused: string[] } {
  const meanings = guessMeanings(map);
  const unused: string[] = [];
  for (const { selector, meaning } of rules) {
    const selected = map.symbols.filter((symbol) => selects(selector, symbol));
    if (selected.length === 0) unused.push(selector);
    for (const { id } of selected) meanings[id] = meaning;
  }
  return { meanings, unused };
}

function selects(selector: string, { id, kind, label, names }: TiledSymbol): boolean {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(selector) ?? [];
  if (first === undefined) {
    return [id, label, ...names]
      .flatMap((name) => [name, escaped(name)])
      .some((name) => name.toLowerCase() === selector.toLowerCase());
  }
  const gid = Number(id.slice('tile:'.length));
  return kind === 'tile' && Number(first) <= gid && gid <= Number(last);
}

/** The symbols of each meaning, spelled as `--map` takes them. */
export function describeMeanings(map: TiledMap, meanings: Meanings): Record<string, string[]> {
  const selectorOf = ({ id }: TiledSymbol): string =>
    escaped(id.replace(/^tile:|^object:(?=.*[^\d-])/, ''));
  const groups = [...MEANING_BY_WORD].map(([word, meaning]) => {
    const symbols = map.symbols.filter(({ id }) => meanings[id] === meaning);
    return [word, symbols.map(selectorOf).sort(BY_NUMBER.compare)] as const;
  });
  return Object.fromEntries(groups.filter(([, selectors]) => selectors.length > 0));
}

/** One of `describeMeanings` as an option that can be pasted into a shell. */
export function optionFor(word: string, selectors: string[]): string {
  const rule = `${selectors.join(',')}=${word}`;
  return rule.includes("'") ? `--map "${rule}"` : `--map '${rule}'`;
}

/**
 * A name is a stranger's text, and no two shells escape alike. So a comma, and whatever any shell
 * might act on, is spelled as in a URL.
 */
function escaped(name: string): string {
  return name.replace(/[^\p{L}\p{M}\p{N} '_./:-]/gu, (mark) =>
    Buffer.from(mark).toString('hex').toUpperCase().replace(/../g, '%$&'),
  );
}
