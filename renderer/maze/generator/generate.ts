/**
 * Makes a maze from a seed. A lattice of possible corridors cuts the left half into cells; the
 * cells are joined into blocks; the seams between blocks are carved; the half is mirrored.
 * Seams cannot end in mid-air or cut themselves off, so no maze needs checking or a second try.
 */
import { LIMITS, type Maze, type Size } from '../maze';
import { createRandom, pick } from '../random';
import { joinBlocks } from './blocks';
import { carveCorridors } from './corridors';
import { furnish } from './furnish';
import { chooseLattice } from './lattice';

export const GENERATED_SIZE = {
  usual: { width: 33, height: 21 },
  /** The crypt with one block on every side. */
  least: { width: 19, height: 13 },
  most: { width: LIMITS.side, height: LIMITS.side },
} as const;

const THEMES = ['graveyard', 'patch', 'manor', 'marsh'];

export interface Recipe extends Partial<Size> {
  seed: number;
  /** With small blocks in clusters, for a line of wisps to go round. */
  isForRings?: boolean;
}

/** The same on every machine. Throws a RangeError for a size outside `GENERATED_SIZE`. */
export function generateMaze({
  seed,
  width = GENERATED_SIZE.usual.width,
  height = GENERATED_SIZE.usual.height,
  isForRings = false,
}: Recipe): Maze {
  const size = { width, height };
  for (const side of ['width', 'height'] as const) {
    const [least, most] = [GENERATED_SIZE.least[side], GENERATED_SIZE.most[side]];
    if (!Number.isInteger(size[side]) || size[side] < least || size[side] > most) {
      throw new RangeError(`The ${side} must be a whole number from ${least} to ${most}`);
    }
  }

  const random = createRandom(seed);
  const theme = pick(random, THEMES);
  const lattice = chooseLattice(random, size);
  const half = carveCorridors(random, lattice, joinBlocks(random, lattice, isForRings));
  furnish(random, lattice, half);
  const rows = half.map((row) => [...row, ...row.toReversed().slice(width % 2)].join(''));
  return {
    name: `#${seed}`,
    theme,
    ...size,
    tiles: rows.join(''),
    heights: '0'.repeat(width * height),
  };
}
