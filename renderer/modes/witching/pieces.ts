/**
 * A quarter is two drawn pieces, an outer and an inner, which share a lane. One of them gives it its
 * porch, a block with a wisp on every tile of its rim, where an empty line begins. The other gives it its pumpkin.
 */
import PIECES from '../../../assets/mazes/witching/pieces.json';
import { DIRECTIONS, DX, DY } from '../../maze/direction';
import { TILE, type Size } from '../../maze/maze';
import { TWISTS } from '../../mechanics/bells/bells';
import { isBottom, isRight, type Quarter } from '../../mechanics/quarters/frame';
import type { Growth } from '../../mechanics/quarters/state';

export const QUARTER: Size = { width: 15, height: 9 };

export type OuterPiece = keyof typeof PIECES.outer;
export type InnerPiece = keyof typeof PIECES.inner;
export const OUTER_PIECES = Object.keys(PIECES.outer) as OuterPiece[];
export const INNER_PIECES = Object.keys(PIECES.inner) as InnerPiece[];

export interface Recipe {
  outer: OuterPiece;
  inner: InnerPiece;
  porchIn: 'outer' | 'inner';
}

const DORMANT: readonly string[] = Object.values(TWISTS).flat();
const MIRRORED = { across: { '<': '>', '>': '<' }, down: { '^': 'v', v: '^' } };

export function grow(recipe: Recipe, quarter: Quarter): Growth {
  let rows = withoutDeadEnd(joined(recipe));
  if (isRight(quarter)) rows = rows.map((row) => swapped(row, MIRRORED.across).reverse());
  if (isBottom(quarter)) rows = rows.map((row) => swapped(row, MIRRORED.down)).reverse();
  const marks = rows.flat();
  const standing = (mark: string): string =>
    mark === TILE.wisp ? TILE.floor : DORMANT.includes(mark) ? TILE.sweet : mark;
  return {
    tiles: marks.map(standing).join(''),
    dormant: marks.map((mark) => (DORMANT.includes(mark) ? mark : TILE.floor)).join(''),
    beds: marks.flatMap((mark, spot) => (mark === TILE.wisp ? spot : [])),
  };
}

function swapped(marks: Iterable<string>, by: Record<string, string>): string[] {
  return Array.from(marks, (mark) => by[mark] ?? mark);
}

/** As the top left quarter. On the shared lane a wisp comes first, and then whatever is not a sweet. */
function joined({ outer, inner, porchIn }: Recipe): string[][] {
  const drawn = (rows: string[], piece: Recipe['porchIn']): string[][] =>
    rows.map((row) =>
      swapped(row, piece === porchIn ? { [TILE.pumpkin]: TILE.wall } : { [TILE.wisp]: TILE.sweet }),
    );
  const right = drawn(PIECES.inner[inner], 'inner');
  return drawn(PIECES.outer[outer], 'outer').map((left, y) => {
    const [shared, ...rest] = right[y]!;
    return [...left.slice(0, -1), shared === TILE.sweet ? left.at(-1)! : shared!, ...rest];
  });
}

/** The shared lane is walled up from the top, as far as it leads nowhere. */
function withoutDeadEnd(rows: string[][]): string[][] {
  const x = (QUARTER.width - 1) / 2;
  const isOpen = (column: number, row: number): boolean =>
    (rows[row]?.[column] ?? TILE.wall) !== TILE.wall;
  for (let y = 0; DIRECTIONS.filter((dir) => isOpen(x + DX[dir], y + DY[dir])).length < 2; y++)
    rows[y]![x] = TILE.wall;
  return rows;
}
