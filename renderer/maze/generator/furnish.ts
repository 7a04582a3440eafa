/** Puts the crypt, the hero and the pumpkins into carved corridors. */
import { TILE, type Point } from '../maze';
import { pick, randomBelow, type Random } from '../random';
import type { Half } from './corridors';
import { CRYPT, type Lattice } from './lattice';

/** About how much of the maze each pumpkin serves, in tiles. */
const PATCH = { width: 16, height: 10 };
/** In tiles. They keep the four pumpkins of a small maze at least six tiles apart. */
const MIRROR_CLEARANCE = 4;
const MIDDLE_CLEARANCE = 3;

export function furnish(random: Random, lattice: Lattice, half: Half): void {
  const { xs, ys, crypt, heroRow } = lattice;
  CRYPT.forEach((row, y) =>
    half[ys[crypt.row]! + y]!.splice(xs[crypt.column]!, row.length, ...row),
  );

  // An even width has no middle tile, and so gets two starts.
  half[ys[heroRow]!]!.splice(-2, 2, TILE.floor, TILE.heroStart);

  if (lattice.isSmall) placePumpkinPair(random, half);
  else scatterPumpkins(random, lattice, half);
}

/** One anywhere in the top of the half and one in the bottom, clear of the middle and the mirror. */
function placePumpkinPair(random: Random, half: Half): void {
  const sweets = half.flatMap((row, y) =>
    row.slice(0, -MIRROR_CLEARANCE).flatMap((kind, x) => (kind === TILE.sweet ? [{ x, y }] : [])),
  );
  const middle = (half.length - 1) / 2;
  for (const side of [-1, 1]) {
    const spots = sweets.filter(({ y }) => (y - middle) * side >= MIDDLE_CLEARANCE);
    const { x, y } = pick(random, spots);
    half[y]![x] = TILE.pumpkin;
  }
}

function scatterPumpkins(random: Random, { half: size }: Lattice, half: Half): void {
  const across = cuts(size.width, Math.max(1, Math.floor(size.width / PATCH.width)));
  const down = cuts(size.height, Math.max(2, Math.floor(size.height / PATCH.height)));
  down.forEach(([top, bottom], row) => {
    for (const [left, right] of across) {
      // Aiming at the side of each patch that is away from the crypt keeps neighbours apart.
      const inset = randomBelow(random, (bottom - top) >> 1);
      const aim = {
        x: left + randomBelow(random, (right - left) >> 1),
        y: 2 * row < down.length ? top + inset : bottom - 1 - inset,
      };
      const { x, y } = nearestSweet(half, aim);
      half[y]![x] = TILE.pumpkin;
    }
  });
}

/** Divides a length into nearly equal parts, each given as its start and end. */
function cuts(length: number, parts: number): [number, number][] {
  const cut = (part: number): number => Math.floor((length * part) / parts);
  return Array.from({ length: parts }, (_, part) => [cut(part), cut(part + 1)]);
}

function nearestSweet(half: Half, aim: Point): Point {
  for (let distance = 0; ; distance++) {
    for (let dx = -distance; dx <= distance; dx++) {
      const [x, dy] = [aim.x + dx, distance - Math.abs(dx)];
      const y = [aim.y - dy, aim.y + dy].find((row) => half[row]?.[x] === TILE.sweet);
      if (y !== undefined) return { x, y };
    }
  }
}
