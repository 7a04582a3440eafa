/** Heroes pass through one another. On screen they make room, so that each player can find their own. */
import type { Point } from '../maze/maze';
import type { Seat } from '../rules/command';

/** By seat: the corner that it keeps to in a crowd, and that its number is in. */
export const CORNERS: readonly Point[] = [
  { x: 1, y: -1 },
  { x: -1, y: 1 },
  { x: 1, y: 1 },
  { x: -1, y: -1 },
];

/** In tiles. They begin to part at `from`, and are each `most` off their lane when on one spot. */
const ROOM = { from: 2, most: 0.68 };

/** Moves each place towards its seat's corner, by how near the nearest other is. */
export function makeRoom(heroes: readonly { seat: Seat; at: Point }[]): void {
  const shifts = heroes.map(({ at }) => {
    const gaps = heroes.map((it) =>
      it.at === at ? Infinity : Math.hypot(it.at.x - at.x, it.at.y - at.y),
    );
    return ROOM.most * Math.min(1, 2 * Math.max(0, 1 - Math.min(...gaps) / ROOM.from));
  });
  heroes.forEach(({ seat, at }, i) => {
    at.x += CORNERS[seat]!.x * shifts[i]!;
    at.y += CORNERS[seat]!.y * shifts[i]!;
  });
}
