/** Figures pass through their own kind. On screen they make room, so that each player can find their own and count the ghosts. */
import type { Point } from '../maze/maze';

/** By seat: the corner that it keeps to in a crowd, and that its number is in. */
export const CORNERS: readonly Point[] = [
  { x: 1, y: -1 },
  { x: -1, y: 1 },
  { x: 1, y: 1 },
  { x: -1, y: -1 },
];

const SIDES: readonly Point[] = [
  { x: Math.SQRT2, y: 0 },
  { x: -Math.SQRT2, y: 0 },
  { x: 0, y: Math.SQRT2 },
  { x: 0, y: -Math.SQRT2 },
];
const WAYS = [...CORNERS, ...SIDES];

/** In tiles. They begin to part at `from`, and are each `most` off their lane when on one spot. */
export const ROOM = {
  heroes: { from: 2, most: 0.68 },
  // Less, so that a ghost is still drawn over the ground on which it would catch.
  ghosts: { from: 1.3, most: 0.38 },
};

/** More than so many are a crowd in which nobody counts. */
const MOST_PARTED = 16;

/** Moves each place its own `way`, which for a player is the seat, by how near the nearest other is. */
export function makeRoom(
  figures: readonly { way: number; at: Point }[],
  { from, most }: (typeof ROOM)[keyof typeof ROOM],
): void {
  if (figures.length > MOST_PARTED) return;
  const shifts = figures.map(({ at }) => {
    const gaps = figures.map((it) =>
      it.at === at ? Infinity : Math.hypot(it.at.x - at.x, it.at.y - at.y),
    );
    return most * Math.min(1, 2 * Math.max(0, 1 - Math.min(...gaps) / from));
  });
  figures.forEach(({ way, at }, i) => {
    const { x, y } = WAYS[way % WAYS.length]!;
    at.x += x * shifts[i]!;
    at.y += y * shifts[i]!;
  });
}
