/** A symbol is one distinct thing in a map, to which a player can give a meaning. */
import type { TileKind } from '../../maze/maze';
import { FileError } from '../file-error';
import { excerpt } from '../json';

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
  /** The name of the topmost layer that uses it. */
  layer: string;
}

export type Meaning = TileKind | 'ignore';
/** By symbol id. A symbol that is missing is ignored. */
export type Meanings = Record<string, Meaning>;

/** The index, in every map's symbols, of the cell that holds no tile. */
export const EMPTY = 0;

/** Counts symbols as they are met, and gives each its index. */
export class SymbolTally {
  readonly symbols: TiledSymbol[] = [
    { id: 'empty', kind: 'empty', label: '', count: 0, names: [], layer: '' },
  ];
  private readonly indexes = new Map<string | number, number>();

  countTile(gid: number, nameOf: (gid: number) => string, layer: string): number {
    if (!this.indexes.has(gid)) {
      const name = tidy(nameOf(gid));
      const label = `${gid} ${name}`.trim();
      this.add(gid, { id: `tile:${gid}`, kind: 'tile', label, names: name ? [name] : [] });
    }
    return this.count(gid, layer);
  }

  /** Objects called `dot 1`, `dot 2` and so on are one symbol. */
  countObject(kind: string, name: string, gid: number, layer: string): number {
    const unnumbered = tidy(name).replace(/(?<=\p{L})[\s_#-]*\d+$/u, '');
    const names = [...new Set([tidy(kind), unnumbered])].filter(Boolean);
    const label = names.join('/') || (gid ? `${tidy(layer)}/${gid}` : tidy(layer));
    const id = `object:${label}`;
    if (!this.indexes.has(id)) this.add(id, { id, kind: 'object', label, names });
    return this.count(id, layer);
  }

  private add(key: string | number, symbol: Omit<TiledSymbol, 'count' | 'layer'>): void {
    if (this.symbols.length > MAX_SYMBOLS) {
      throw new FileError('problem.tooManySymbols', { limit: MAX_SYMBOLS });
    }
    this.indexes.set(key, this.symbols.length);
    this.symbols.push({ ...symbol, count: 0, layer: '' });
  }

  private count(key: string | number, layer: string): number {
    const index = this.indexes.get(key)!;
    this.symbols[index]!.count++;
    this.symbols[index]!.layer = layer;
    return index;
  }
}

export function tidy(name: string): string {
  return excerpt(name, MAX_NAME_LENGTH).trim();
}
