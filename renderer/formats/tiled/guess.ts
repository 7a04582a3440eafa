/** A first guess at what a map's symbols mean: by name, else by where and how often they occur. */
import { TILE } from '../../maze/maze';
import { TILE_BY_WORD } from '../tile-table';
import { guessByShape } from './guess-by-shape';
import type { TiledMap } from './map';
import { EMPTY, tellingName, type Meanings, type TiledSymbol } from './symbols';
import { EDIBLE, meaningOfName, meaningWithTrait, type Reading, type Meaning } from './vocabulary';

/** No maze has this many of anything but sweets. */
const CROWD = 20;

export function guessMeanings(map: TiledMap): Meanings {
  const { symbols } = map;
  const backdrop = backdropOf(map);
  const homes = symbols.map((symbol) => homeOf(symbol, symbols));
  const named = symbols.map((symbol, index) => {
    const { names, layer, trait } = symbol;
    if (trait) return meaningWithTrait(tellingName(names, layer), trait);
    const name = names.join(' ');
    const byOwnName = meaningOfName(name) ?? (map.isOwnExport ? TILE_BY_WORD.get(name) : undefined);
    if (symbol.kind === 'object') return byOwnName ?? objectByLayer(homes[index]!);
    return byOwnName ?? (index === backdrop ? TILE.floor : tileByLayer(map, symbol));
  });
  const meanings = guessByShape(map, withEdiblesTold(homes, named));
  return Object.fromEntries(symbols.map(({ id }, index) => [id, meanings[index]!]));
}

/** The one tile that fills the bottom layer, if that layer is only there to be drawn over. */
function backdropOf({ tileLayers: [bottom, ...above] }: TiledMap): number | undefined {
  const isPlain = above.length > 0 && bottom!.every((symbol) => symbol === bottom![0]);
  return isPlain && bottom![0] !== EMPTY ? bottom![0] : undefined;
}

/** A layer that fills the map must hold the corridors too, whatever it is called. */
function tileByLayer({ symbols, tileLayers }: TiledMap, { layer }: TiledSymbol) {
  const isWholeMaze = tileLayers.length === 1 && symbols[EMPTY]!.count === 0;
  return isWholeMaze ? undefined : meaningOfName(layer);
}

/**
 * Nameless objects have strayed if their tile is commoner in another layer, and this layer is
 * mostly of another tile. They are then what the others are.
 */
function homeOf(symbol: TiledSymbol, symbols: TiledSymbol[]): TiledSymbol {
  if (symbol.gid === undefined) return symbol;
  const commoner = symbols.filter(({ kind, count }) => kind === 'object' && count > symbol.count);
  if (!commoner.some(({ layer }) => layer === symbol.layer)) return symbol;
  return commoner.find(({ gid }) => gid === symbol.gid) ?? symbol;
}

function objectByLayer({ layer, count }: TiledSymbol): Reading {
  return meaningOfName(layer) ?? (count >= CROWD ? EDIBLE : 'ignore');
}

/** The commonest thing to eat is the sweet, and a much rarer one the pumpkin. */
function withEdiblesTold(
  symbols: TiledSymbol[],
  named: (Reading | undefined)[],
): (Meaning | undefined)[] {
  const food = symbols.filter((_, index) => named[index] === EDIBLE || named[index] === TILE.sweet);
  const most = Math.max(...food.map(({ count }) => count));
  return named.map((meaning, index) => {
    if (meaning !== EDIBLE) return meaning;
    return symbols[index]!.count * 3 <= most ? TILE.pumpkin : TILE.sweet;
  });
}
