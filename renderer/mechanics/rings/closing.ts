/** The rings that lines make as they lie. The work goes by their length, and never by the maze's size. */
import type { Blocks } from '../../maze/blocks';
import { DIRECTIONS, LEFT, opposite } from '../../maze/direction';
import { beside, loopsRound, rightmostWay, type Loop } from '../../maze/loops';
import type { Tile } from '../../maze/maze';
import { stepBetween } from './paths';

/** The outline of all that the lines shut in. A line that turns back on itself shuts in nothing. */
export function ringsOf(blocks: Blocks, lines: readonly (readonly Tile[])[]): Loop[] {
  const { width } = blocks;
  const ways = new Map<Tile, number>();
  let meets = false;
  for (const line of lines)
    for (let i = 0; i < line.length; i++) {
      const [from, to] = [line[i - 1], line[i]!];
      const dir = from === undefined ? undefined : stepBetween(blocks, from, to);
      const known = ways.get(to);
      meets ||= known !== undefined;
      ways.set(to, (known ?? 0) | (dir === undefined ? 0 : 1 << opposite(dir)));
      if (dir !== undefined) ways.set(from!, ways.get(from!)! | (1 << dir));
    }
  if (!meets) return [];

  const links = (tile: Tile): number => ways.get(tile)!;
  return topCorners(width, ways).flatMap((corner) => {
    // Nothing is above it, so whoever heads left from there has the outside on the right.
    const first = rightmostWay(links(corner), LEFT);
    return first === undefined ? [] : loopsRound(width, links, corner, first);
  });
}

/** The first tile, in reading order, of each piece that hangs together. */
function topCorners(width: number, ways: ReadonlyMap<Tile, number>): Tile[] {
  const left = new Set(ways.keys());
  const corners: Tile[] = [];
  for (const start of left) {
    const piece = [start];
    left.delete(start);
    for (const tile of piece)
      for (const dir of DIRECTIONS) {
        const next = beside(width, tile, dir);
        if (ways.get(tile)! & (1 << dir) && left.delete(next)) piece.push(next);
      }
    corners.push(Math.min(...piece));
  }
  return corners;
}
