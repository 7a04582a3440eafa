/** Makes a maze of a Tiled map, once its symbols have meanings. */
import { KINDS, TILE, type Maze, type TileKind } from '../../maze/maze';
import type { Problem } from '../../maze/problem';
import { topTiles, type TiledMap } from './map';
import type { TiledObject } from './objects';
import { EMPTY, type Meanings } from './symbols';
import type { Meaning } from './vocabulary';

/** An object of these stands on one tile, and takes it from any that comes later here. */
const PIECES = KINDS.filter(({ tiled }) => tiled.piece !== undefined)
  .sort((a, b) => a.tiled.piece! - b.tiled.piece!)
  .map(({ mark }) => mark);

type Reason = 'problem.offTheMap' | 'problem.noRoom' | 'problem.oddShape';

/** In each cell the topmost tile that is not ignored wins, and objects go on top of tiles. */
export function mazeFromTiled(
  map: TiledMap,
  meanings: Meanings,
): { maze: Maze; unplaced: Problem[] } {
  const bySymbol = map.symbols.map(({ id }) => meanings[id] ?? 'ignore');
  const kindOf = bySymbol.map((meaning) => (meaning === 'ignore' ? TILE.floor : meaning));
  const top = topTiles(map, (symbol) => bySymbol[symbol] !== 'ignore');
  const tiles = Array.from(top, (symbol) => kindOf[symbol]!);

  const unplaced = [...ignoredSymbols(map, bySymbol), ...placeObjects(map, bySymbol, tiles)];
  const { details, width, height, heights } = map;
  return { maze: { ...details, width, height, tiles: tiles.join(''), heights }, unplaced };
}

function ignoredSymbols({ symbols }: TiledMap, bySymbol: Meaning[]): Problem[] {
  return symbols
    .filter((_, index) => index !== EMPTY && bySymbol[index] === 'ignore')
    .map(({ kind, label, count }) => ({
      key: kind === 'tile' ? 'problem.ignoredTile' : 'problem.ignoredObject',
      values: { label, count },
    }));
}

/** Reports each symbol once for each reason, at the first object that it befell. */
function placeObjects(map: TiledMap, bySymbol: Meaning[], tiles: TileKind[]): Problem[] {
  const failures = new Map<string, Problem & { values: { label: string; count: number } }>();
  const fail = ({ symbol, at }: TiledObject, key: Reason): void => {
    const id = `${symbol} ${key}`;
    const values = { label: map.symbols[symbol]!.label, count: 0 };
    if (!failures.has(id)) failures.set(id, { key, values, ...(isOnMap(map, at) && { at }) });
    failures.get(id)!.values.count++;
  };

  for (const object of map.objects) {
    const kind = bySymbol[object.symbol]!;
    if (kind === 'ignore' || PIECES.includes(kind)) continue;
    const reason = paint(map, tiles, object, kind);
    if (reason) fail(object, reason);
  }
  for (const kind of PIECES) {
    for (const object of map.objects) {
      const reason = bySymbol[object.symbol] === kind && stand(map, tiles, object, kind);
      if (reason) fail(object, reason);
    }
  }
  return [...failures.values()];
}

function paint(map: TiledMap, tiles: TileKind[], { covers }: TiledObject, kind: TileKind) {
  if (!covers) return 'problem.oddShape';
  if (covers.width * covers.height === 0) return 'problem.offTheMap';
  for (let y = covers.y; y < covers.y + covers.height; y++) {
    tiles.fill(kind, y * map.width + covers.x, y * map.width + covers.x + covers.width);
  }
  return null;
}

function stand(map: TiledMap, tiles: TileKind[], { at }: TiledObject, kind: TileKind) {
  if (!isOnMap(map, at)) return 'problem.offTheMap';
  const tile = at.y * map.width + at.x;
  const under = tiles[tile]!;
  if (under !== TILE.floor && PIECES.indexOf(under) <= PIECES.indexOf(kind))
    return 'problem.noRoom';
  tiles[tile] = kind;
  return null;
}

function isOnMap({ width, height }: TiledMap, { x, y }: TiledObject['at']): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}
