/** What an author may ask of the generator, in the workshop or on the command line. */
import type { Maze, Size } from '../maze';
import { dressMaze } from './dress';
import { generateMaze } from './generate';
import { PLACE_RULES, type PlaceRule } from './places';

const PLACES = Object.keys(PLACE_RULES) as PlaceRule[];
export const FEATURES = ['wisps', ...PLACES, 'king', 'dark'] as const;
export type Feature = (typeof FEATURES)[number];

/** With any feature. Each current that is laid has the whole maze checked, which is slow beyond it. */
export const LONGEST_DRESSED_SIDE = 64;
const WISPS = { tilesForEach: 28, least: 16, most: 200 };

export interface Recipe extends Size {
  seed: number;
  features: readonly Feature[];
}

/** With no features it is the plain maze. Any of them brings a gate, or the king in its place. */
export function mazeFrom({ features, seed, width, height }: Recipe): Maze {
  const plain = generateMaze({ seed, width, height });
  if (features.length === 0) return plain;
  const hasKing = features.includes('king');
  const byArea = Math.floor((width * height) / WISPS.tilesForEach);
  const maze = dressMaze(plain, {
    seed,
    hasKing,
    // Nothing else hurts the king.
    wisps:
      hasKing || features.includes('wisps')
        ? Math.min(WISPS.most, Math.max(WISPS.least, byArea))
        : 0,
    rules: PLACES.filter((rule) => features.includes(rule)),
  });
  return features.includes('dark') ? { ...maze, theme: 'catacombs' } : maze;
}
