/** What an author may ask of the generator, in the workshop or on the command line. */
import { TILE, tilesOfKind, type Maze, type Size, type TileKind } from '../maze';
import { dressMaze } from './dress';
import { generateMaze } from './generate';
import { PLACE_RULES, type PlaceRule } from './places';

const PLACES = Object.keys(PLACE_RULES) as PlaceRule[];
export const FEATURES = ['wisps', ...PLACES, 'king', 'dark'] as const;
export type Feature = (typeof FEATURES)[number];

/** With any feature. Each current that is laid has the whole maze checked, which is slow beyond it. */
export const LONGEST_DRESSED_SIDE = 64;
const WISPS = { tilesForEach: 28, least: 16, most: 200 };
/** One feature may take the only spot that suits another, which a new shuffle is likely to spare. */
const CRAMPED_TRIES = 12;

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

/** With no features it is the plain maze. Any of them brings a gate, or the king in its place. */
export function mazeFrom({ features, seed, width, height }: Recipe): Maze {
  const plain = generateMaze({ seed, width, height });
  if (features.length === 0) return plain;
  const hasKing = features.includes('king');
  const byArea = Math.floor((width * height) / WISPS.tilesForEach);
  // Nothing else hurts the king.
  const hasWisps = hasKing || features.includes('wisps');
  const outfit = {
    seed,
    hasKing,
    wisps: hasWisps ? Math.min(WISPS.most, Math.max(WISPS.least, byArea)) : 0,
    rules: PLACES.filter((rule) => features.includes(rule)),
  };
  const isShort = (maze: Maze): boolean =>
    leftOutOf(maze, features).length > 0 ||
    (hasWisps && tilesOfKind(maze, TILE.wisp).length < WISPS.least);
  let maze = dressMaze(plain, outfit);
  for (let tries = 0; tries < CRAMPED_TRIES && isShort(maze); tries++)
    maze = dressMaze(plain, { ...outfit, seed: seed + tries, isCramped: true });
  return features.includes('dark') ? { ...maze, theme: 'catacombs' } : maze;
}

/** Those of the features that the maze had no room for. */
export function leftOutOf({ tiles }: Maze, features: readonly Feature[]): Feature[] {
  return FEATURES.filter(
    (it) =>
      features.includes(it) && it !== 'dark' && !MARKS[it].some((mark) => tiles.includes(mark)),
  );
}
