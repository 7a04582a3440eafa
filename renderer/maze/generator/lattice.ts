import type { Size } from '../maze';
import { pick, randomBelow, type Random } from '../random';
import { shuffled } from './shuffled';

/** The left half of the crypt and of the ring that runs round it. */
export const CRYPT = [
  '      ', //
  ' ####-',
  ' #G G ',
  ' #####',
  '      ',
] as const;

/** From one corridor to the next, in tiles. Any closer and the wall between holds no prop. */
export const LEAST_SPACING = 3;
const SPACINGS = [3, 3, 3, 4, 4];
/** Not a sum of those, so it would be left over as one clumsy spacing. */
const AWKWARD_SPAN = 5;
/** In tiles. A smaller maze has so few ways to join its cells that it needs other choices too. */
const SMALL_AREA = 600;

/**
 * The lines along which corridors may run in the left half of the maze. Cell `column, row` has
 * `xs[column], ys[row]` as its top left corner. The last column of cells lies across the mirror.
 */
export interface Lattice {
  /** Of the left half, with the middle column of tiles if there is one. */
  half: Size;
  xs: number[];
  ys: number[];
  /** The crypt fills the cells of this row from this column to the mirror. */
  crypt: { column: number; row: number };
  /** The line that the hero starts on, at the mirror: the first below the ring. */
  heroRow: number;
  isSmall: boolean;
}

export function chooseLattice(random: Random, { width, height }: Size): Lattice {
  const half = { width: (width + 1) >> 1, height };
  const ringLeft = half.width - CRYPT[0].length;
  const ringHeight = CRYPT.length - 1;

  const isSmall = width * height < SMALL_AREA;
  const divide = isSmall ? looseSpacingsFor : spacingsFor;
  const westward = divide(random, ringLeft - 1);
  const vertical = divide(random, height - 3 - ringHeight);
  // The hero starts below the crypt, so an odd row of cells goes there.
  const row = vertical.length >> 1;
  return {
    half,
    xs: linesAt([...westward, LEAST_SPACING]),
    ys: linesAt(vertical.toSpliced(row, 0, ringHeight)),
    crypt: { column: westward.length, row },
    heroRow: row + 2,
    isSmall,
  };
}

/** Spacings that add up to `span`, which is at least `LEAST_SPACING`. */
function spacingsFor(random: Random, span: number): number[] {
  const spacings: number[] = [];
  let left = span;
  while (left >= 2 * LEAST_SPACING) {
    const fitting = SPACINGS.filter(
      (spacing) => left - spacing >= LEAST_SPACING && left - spacing !== AWKWARD_SPAN,
    );
    spacings.push(pick(random, fitting));
    left -= spacings.at(-1)!;
  }
  return shuffled(random, [...spacings, left]);
}

/** The same, but one spacing may give a tile to another: a short span has few even divisions. */
function looseSpacingsFor(random: Random, span: number): number[] {
  const spacings = spacingsFor(random, span);
  const giver = randomBelow(random, spacings.length);
  const taker = randomBelow(random, spacings.length);
  if (spacings[giver]! > LEAST_SPACING) {
    spacings[giver]!--;
    spacings[taker]!++;
  }
  return spacings;
}

function linesAt(spacings: number[]): number[] {
  const lines = [1];
  for (const spacing of spacings) lines.push(lines.at(-1)! + spacing);
  return lines;
}
