/** Guesses at the tiles that have no telling name, from the pattern they make. */
import { pointAt, TILE } from '../../maze/maze';
import { topTiles, type TiledMap } from './map';
import { patchesOf, tilesBeside } from './patches';
import { EMPTY } from './symbols';
import type { Meaning } from './vocabulary';

const MOST_PUMPKINS = 12;
/** A wall lines the corridors that it touches. A tile that touches them this seldom is no wall. */
const CELLS_PER_OPENING = 8;

/** `known` is by symbol index, and so is the result, which has no holes. */
export function guessByShape(map: TiledMap, known: (Meaning | undefined)[]): Meaning[] {
  const top = topTiles(map, (symbol) => known[symbol] !== 'ignore');
  const meanings = [...known];
  for (const symbol of stoodOn(map, top, known)) meanings[symbol] ??= TILE.floor;
  if (!known.includes(TILE.wall)) meanings[outerWall(map, top, meanings)] ??= TILE.wall;

  const corridor = widestSpread(map, top, (symbol) => meanings[symbol] !== TILE.wall);
  if (corridor !== undefined) {
    meanings[corridor] ??= TILE.floor;
    // With nothing else to eat, the corridors must be drawn with their sweets in them.
    if (meanings[corridor] === TILE.floor && !known.includes(TILE.sweet)) {
      meanings[corridor] = TILE.sweet;
    }
    for (const [symbol, sides] of contacts(map, top, corridor)) {
      const isOpen = sides * CELLS_PER_OPENING <= map.symbols[symbol]!.count;
      if (isOpen && !known[symbol] && hasOtherWalls(meanings, symbol))
        meanings[symbol] = TILE.floor;
    }
    for (const [symbol, ends] of corridorEnds(map, top, corridor)) {
      meanings[symbol] ??= interruption(map.symbols[symbol]!.count, ends, meanings);
    }
  }
  meanings[EMPTY] ??= TILE.floor;
  return meanings.map((meaning) => meaning ?? TILE.wall);
}

/** Tile art has many kinds of wall. A map's only kind may well be a vast margin too. */
function hasOtherWalls(meanings: (Meaning | undefined)[], symbol: number): boolean {
  const mayBeWall = (meaning: Meaning | undefined): boolean => (meaning ?? TILE.wall) === TILE.wall;
  return meanings.some(
    (meaning, other) => other !== EMPTY && other !== symbol && mayBeWall(meaning),
  );
}

/** The commonest symbol on the edge. Blank cells there are a margin if any tile could be wall. */
function outerWall(map: TiledMap, top: Uint16Array, meanings: (Meaning | undefined)[]): number {
  const isCandidate = (symbol: number): boolean => symbol !== EMPTY && !meanings[symbol];
  const edge = top.filter((symbol, tile) => {
    const { x, y } = pointAt(map, tile);
    const isOnEdge = x === 0 || y === 0 || x === map.width - 1 || y === map.height - 1;
    return isOnEdge && isCandidate(symbol);
  });
  const counts = tally(edge.length > 0 ? edge : top.filter(isCandidate));
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? EMPTY;
}

/** The tiles under the hero, and under more than a stray few of the sweets. */
function stoodOn(map: TiledMap, top: Uint16Array, known: (Meaning | undefined)[]): number[] {
  const under = (meaning: Meaning): number[] =>
    map.objects
      .filter(({ symbol }) => known[symbol] === meaning)
      .flatMap(({ at }) => top[at.y * map.width + at.x] ?? []);
  const sweets = under(TILE.sweet);
  const common = [...tally(sweets)].filter(([, count]) => count * 10 >= sweets.length);
  return [...under(TILE.heroStart), ...common.map(([symbol]) => symbol)];
}

/** Walls come in separate blocks, but corridors all join up. */
function widestSpread(map: TiledMap, top: Uint16Array, mayBeOpen: (symbol: number) => boolean) {
  let widest: number[] = [];
  for (const patch of patchesOf(map, top)) {
    if (patch.length > widest.length && mayBeOpen(top[patch[0]!]!)) widest = patch;
  }
  return top[widest[0] ?? -1];
}

/** How many sides each other symbol shares with the corridors. */
function contacts(map: TiledMap, top: Uint16Array, corridor: number): Map<number, number> {
  const corridors = [...top.keys()].filter((tile) => top[tile] === corridor);
  const beside = corridors.flatMap((tile) => tilesBeside(map, tile).map((next) => top[next]!));
  return tally(beside.filter((symbol) => symbol !== corridor));
}

/** How often each other symbol lies straight ahead of a corridor that seems to stop. */
function corridorEnds(map: TiledMap, top: Uint16Array, corridor: number): Map<number, number> {
  const ahead: number[] = [];
  top.forEach((symbol, tile) => {
    if (symbol !== corridor) return;
    const beside = tilesBeside(map, tile);
    const [from, ...others] = beside.filter((next) => top[next] === corridor);
    if (from === undefined || others.length > 0) return;
    if (beside.includes(2 * tile - from)) ahead.push(top[2 * tile - from]!);
  });
  return tally(ahead);
}

/** Mazes have few dead ends, so what keeps interrupting a corridor is something that lies in it. */
function interruption(count: number, ends: number, meanings: (Meaning | undefined)[]) {
  if (count === 1 && !meanings.includes(TILE.heroStart)) return TILE.heroStart;
  if (count <= MOST_PUMPKINS && ends * 2 >= count) return TILE.pumpkin;
  return ends > 1 ? TILE.floor : undefined;
}

function tally(symbols: Iterable<number>): Map<number, number> {
  const counts = new Map<number, number>();
  for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return counts;
}
