/** Turns the seams between blocks into corridors of sweets. */
import { TILE } from '../maze';
import { pick, type Random } from '../random';
import type { Blocks } from './blocks';
import { LEAST_SPACING, type Lattice } from './lattice';

/** The tiles of the left half of the maze, by row. */
export type Half = string[][];

/** The x of the corridor on the left of each cell, by column and then row; `null` for none. */
type Uprights = (number | null)[][];

/** A straight upright corridor beside the cells of rows `first` to `last`. */
interface Stretch {
  column: number;
  first: number;
  last: number;
}

export function carveCorridors(random: Random, lattice: Lattice, blocks: Blocks): Half {
  const { xs, ys, half: size } = lattice;
  const uprights: Uprights = xs.map((x, column) =>
    ys.slice(1).map((_, row) => (blocks.at(column - 1, row) === blocks.at(column, row) ? null : x)),
  );
  for (const run of runsOf(uprights)) stagger(random, lattice, blocks, uprights, run);

  const half: Half = Array.from({ length: size.height }, () => Array(size.width).fill(TILE.wall));
  const cornerX = (column: number, row: number): number =>
    uprights[column]?.[row] ?? uprights[column]?.[row - 1] ?? xs[column] ?? size.width - 1;
  ys.forEach((y, row) => {
    xs.forEach((_, column) => {
      const x = cornerX(column, row);
      if (hasSeamAbove(blocks, column, row)) {
        half[y]!.fill(TILE.sweet, x, cornerX(column + 1, row) + 1);
      }
      if (!uprights[column]![row]) return;
      for (let down = y; down <= ys[row + 1]!; down++) half[down]![x] = TILE.sweet;
    });
  });

  for (const row of blocks.tunnelRows) {
    const tiles = half[ys[row]!]!;
    tiles.fill(TILE.floor, 0, tiles.indexOf(TILE.sweet));
  }
  if (lattice.isSmall) openUprightTunnel(random, half);
  return half;
}

/** From top to bottom, in a column where the corridors along both edges allow it, or in none. */
function openUprightTunnel(random: Random, half: Half): void {
  const [top, bottom] = [half[0]!, half.at(-1)!];
  const isCarved = (x: number): boolean => [1, -2].every((y) => half.at(y)![x] === TILE.sweet);
  // Too near a corner or its own mirror image, it would leave a sliver of wall.
  const columns = [...top.keys()].slice(LEAST_SPACING, -2).filter(isCarved);
  const x = pick(random, [...columns, null]);
  if (x !== null) top[x] = bottom[x] = TILE.floor;
}

function hasSeamAbove(blocks: Blocks, column: number, row: number): boolean {
  return blocks.at(column, row - 1) !== blocks.at(column, row);
}

function runsOf(uprights: Uprights): Stretch[] {
  const runs: Stretch[] = [];
  uprights.forEach((line, column) => {
    line.forEach((x, row) => {
      if (x === null) return;
      if (line[row - 1]) runs.at(-1)!.last = row;
      else runs.push({ column, first: row, last: row });
    });
  });
  return runs;
}

/** Slides a run a tile off its line where there is room, so that the lattice does not show. */
function stagger(
  random: Random,
  { xs, crypt }: Lattice,
  blocks: Blocks,
  uprights: Uprights,
  { column, first, last }: Stretch,
): void {
  const isRing = column === crypt.column && first <= crypt.row && crypt.row <= last;
  if (column === 0 || isRing) return;

  const hasRoomAt = (x: number, side: number): boolean => {
    const between = Math.min(column, side);
    for (let row = first - 1; row <= last + 1; row++) {
      const other = uprights[side]?.[row];
      // Runs that leave one corridor on opposite sides have no wall between them to thin.
      const isOpposite =
        (row < first && hasSeamAbove(blocks, between, first)) ||
        (row > last && hasSeamAbove(blocks, between, row));
      if (other && Math.abs(other - x) < LEAST_SPACING - Number(isOpposite)) return false;
    }
    return true;
  };
  const line = xs[column]!;
  const places = [line - 1, line, line + 1].filter(
    (x) => x <= xs.at(-1)! && hasRoomAt(x, column - 1) && hasRoomAt(x, column + 1),
  );
  const offLine = places.filter((x) => x !== line);
  uprights[column]!.fill(pick(random, [...places, ...offLine]), first, last + 1);
}
