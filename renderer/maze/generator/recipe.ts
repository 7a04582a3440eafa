/** What an author may ask of the generator, in the workshop or on the command line. */
import { boardOf } from '../board';
import type { Loop } from '../loops';
import {
  gridDistance,
  pointAt,
  TILE,
  tilesOfKind,
  type Maze,
  type Size,
  type TileKind,
} from '../maze';
import { scramble } from '../random';
import { waysRound } from '../ways-round';
import { dressMaze, FIRST_BLOCK } from './dress';
import { generateMaze } from './generate';
import { PLACE_RULES, type PlaceRule } from './places';

const PLACES = Object.keys(PLACE_RULES) as PlaceRule[];
export const FEATURES = ['wisps', ...PLACES, 'king', 'dark'] as const;
export type Feature = (typeof FEATURES)[number];

/** With any feature. Each current that is laid has the whole maze checked, which is slow beyond it. */
export const LONGEST_DRESSED_SIDE = 64;
const WISPS = { tilesForEach: 10, least: 20, most: 200 };
/** One feature may take the only spot that suits another, which a new shuffle is likely to spare. */
const CRAMPED_TRIES = { usual: 12, forRings: 200 };

export interface Recipe extends Size {
  seed: number;
  features: readonly Feature[];
}

/** The tiles by which a feature is known. The first stands for it in a menu. */
export const MARKS: Record<Exclude<Feature, 'dark'>, readonly [TileKind, ...TileKind[]]> = {
  wisps: [TILE.wisp],
  graves: [TILE.grave],
  corn: [TILE.corn],
  doors: [TILE.revolvingDoor],
  passages: [TILE.passage1],
  currents: [TILE.currentRight, TILE.currentLeft, TILE.currentUp, TILE.currentDown],
  king: [TILE.king],
};

/**
 * With no features it is the plain maze. Any of them brings a gate, or the king in its place. With
 * wisps it is played with rings, and so has other walls.
 */
export function mazeFrom({ features, seed, width, height }: Recipe): Maze {
  const hasKing = features.includes('king');
  // Nothing else hurts the king.
  const isForRings = hasKing || features.includes('wisps');
  const plain = generateMaze({ seed, width, height, isForRings });
  if (features.length === 0) return plain;
  const byArea = Math.floor((width * height) / WISPS.tilesForEach);
  const outfit = {
    seed,
    hasKing,
    isForRings,
    wisps: isForRings ? Math.min(WISPS.most, Math.max(WISPS.least, byArea)) : 0,
    rules: PLACES.filter((rule) => features.includes(rule)),
  };
  const isShort = (maze: Maze): boolean =>
    leftOutOf(maze, features).length > 0 || (isForRings && !suitsRings(maze));
  // Small blocks have few niches, so for rings each try has new walls too.
  const wallsFor = (tries: number): Maze => {
    if (!isForRings || tries === 0) return plain;
    const other = { seed: scramble(scramble(seed) + tries), width, height, isForRings };
    return { ...plain, tiles: generateMaze(other).tiles };
  };
  const mostTries = CRAMPED_TRIES[isForRings ? 'forRings' : 'usual'];
  let maze = dressMaze(plain, outfit);
  for (let tries = 0; tries < mostTries && isShort(maze); tries++)
    maze = dressMaze(wallsFor(tries), { ...outfit, seed: seed + tries, isCramped: true });
  return features.includes('dark') ? { ...maze, theme: 'catacombs' } : maze;
}

/** It has its wisps and a small block by the hero, and currents leave a way round every block. */
function suitsRings(maze: Maze): boolean {
  const board = boardOf(maze);
  const ways = waysRound(board);
  const hero = pointAt(maze, board.heroStarts[0]!);
  const isFirst = (way: Loop): boolean =>
    way.length <= FIRST_BLOCK.longestRim &&
    way.some((tile) => gridDistance(hero, pointAt(maze, tile)) <= FIRST_BLOCK.farthest);
  return (
    tilesOfKind(maze, TILE.wisp).length >= WISPS.least &&
    ways.every((way) => way !== undefined) &&
    ways.some(isFirst)
  );
}

/** Those of the features that the maze had no room for. */
export function leftOutOf({ tiles }: Maze, features: readonly Feature[]): Feature[] {
  return FEATURES.filter(
    (it) =>
      features.includes(it) && it !== 'dark' && !MARKS[it].some((mark) => tiles.includes(mark)),
  );
}
