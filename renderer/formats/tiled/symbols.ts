/** A symbol is one distinct thing in a map, to which a player can give a meaning. */
import { FileError } from '../file-error';
import { excerpt } from '../json';
import { meaningOfName, meaningWithTrait, type Meaning } from './vocabulary';

/** More than anyone could go through, and more than any tileset for a maze holds. */
const MAX_SYMBOLS = 4096;
const MAX_NAME_LENGTH = 60;

export interface TiledSymbol {
  /** `empty`, `tile:14`, `object:dot` or `object:spawn/blinky`. */
  id: string;
  kind: 'empty' | 'tile' | 'object';
  /** In the map's own words, so in no language of ours: `14`, `3 wall`, `spawn/blinky`. */
  label: string;
  count: number;
  /** What the map calls it: its class and its name. */
  names: string[];
  /** The name of the layer that holds most of it, so that a few strays change nothing. */
  layer: string;
  /** What a custom property says of it, if that changes what it is taken for. */
  trait?: string;
  /** For objects that have nothing but their layer and their tile to go by: that tile. */
  gid?: number;
}

/** By symbol id. A symbol that is missing is ignored. */
export type Meanings = Record<string, Meaning>;

/** The index, in every map's symbols, of the cell that holds no tile. */
export const EMPTY = 0;

/** What the map says about one tile or object. */
export interface Description {
  /** Its class, or what stands for that. */
  kind: string;
  name?: string;
  gid: number;
  traits: Iterable<string>;
}

/** Counts symbols as they are met, and gives each its index. */
export class SymbolTally {
  readonly symbols: TiledSymbol[] = [
    { id: 'empty', kind: 'empty', label: '', count: 0, names: [], layer: '' },
  ];
  private readonly indexes = new Map<string | number, number>();
  /** By symbol, how many of it each layer holds. */
  private readonly counts: Map<string, number>[] = [new Map()];

  countTile(gid: number, describe: (gid: number) => Description, layer: string): number {
    if (!this.indexes.has(gid)) {
      const { kind, traits } = describe(gid);
      const names = [tidy(kind)].filter(Boolean);
      const trait = tellingTrait(traits, names, layer);
      const label = [gid, ...names].join(' ');
      this.add(gid, { id: `tile:${gid}`, kind: 'tile', label, names, trait });
    }
    return this.count(gid, layer);
  }

  /** Objects called `dot 1`, `dot 2` and so on are one symbol. */
  countObject({ kind, name = '', gid, traits }: Description, layer: string): number {
    const unnumbered = tidy(name).replace(/(?<=\p{L})[\s_#-]*\d+$/u, '');
    const names = [...new Set([tidy(kind), unnumbered])].filter(Boolean);
    const trait = tellingTrait(traits, names, layer);
    const plainLabel = names.join('/') || (gid ? `${layer}/${gid}` : layer);
    const label = trait ? `${plainLabel}/${trait}` : plainLabel;
    const id = `object:${label}`;
    if (!this.indexes.has(id)) {
      const isNameless = names.length === 0 && !trait && gid > 0;
      this.add(id, { id, kind: 'object', label, names, trait, ...(isNameless && { gid }) });
    }
    return this.count(id, layer);
  }

  private add(key: string | number, symbol: Omit<TiledSymbol, 'count' | 'layer'>): void {
    if (this.symbols.length > MAX_SYMBOLS) {
      throw new FileError('problem.tooManySymbols', { limit: MAX_SYMBOLS });
    }
    this.indexes.set(key, this.symbols.length);
    this.symbols.push({ ...symbol, count: 0, layer: '' });
    this.counts.push(new Map());
  }

  private count(key: string | number, layer: string): number {
    const index = this.indexes.get(key)!;
    const [symbol, byLayer] = [this.symbols[index]!, this.counts[index]!];
    const here = (byLayer.get(layer) ?? 0) + 1;
    byLayer.set(layer, here);
    symbol.count++;
    if (here >= (byLayer.get(symbol.layer) ?? 0)) symbol.layer = layer;
    return index;
  }
}

/** Its own names if they mean anything, else its layer's. */
export function tellingName(names: string[], layer: string): string {
  const own = names.join(' ');
  return meaningOfName(own) ? own : layer;
}

function tellingTrait(
  traits: Iterable<string>,
  names: string[],
  layer: string,
): string | undefined {
  return [...traits].find((trait) => {
    const name = tellingName(names, layer);
    return meaningWithTrait(name, trait) !== meaningOfName(name);
  });
}

export function tidy(name: string): string {
  return excerpt(name, MAX_NAME_LENGTH).trim();
}
