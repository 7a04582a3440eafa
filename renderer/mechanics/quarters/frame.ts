/**
 * The part of the maze that never changes: a cross of corridors with a tunnel at each end, and the
 * crypt in the middle. Each corner of the cross holds a quarter.
 */
import type { Point, Size, Tile } from '../../maze/maze';

export const QUARTER: Size = { width: 18, height: 11 };
export const QUARTER_AREA = QUARTER.width * QUARTER.height;
export const HOUR_SIZE: Size = { width: 2 * QUARTER.width + 3, height: 2 * QUARTER.height + 3 };

/** Top left, top right, bottom left, bottom right. */
export const QUARTERS = [0, 1, 2, 3] as const;
export type Quarter = (typeof QUARTERS)[number];

/** A place in a quarter, counted along its rows from its top left corner. */
export type Spot = number;

export const isRight = (quarter: Quarter): boolean => quarter % 2 === 1;
export const isBottom = (quarter: Quarter): boolean => quarter > 1;

export function cornerOf(quarter: Quarter): Point {
  return {
    x: isRight(quarter) ? QUARTER.width + 2 : 1,
    y: isBottom(quarter) ? QUARTER.height + 2 : 1,
  };
}

const TILES = QUARTERS.map((quarter) => {
  const { x, y } = cornerOf(quarter);
  return Array.from(
    { length: QUARTER_AREA },
    (_, spot) =>
      (y + Math.floor(spot / QUARTER.width)) * HOUR_SIZE.width + x + (spot % QUARTER.width),
  );
});

/** By spot. */
export function tilesOf(quarter: Quarter): readonly Tile[] {
  return TILES[quarter]!;
}

export function quarterOf(tile: Tile): Quarter | undefined {
  const [x, y] = [tile % HOUR_SIZE.width, Math.floor(tile / HOUR_SIZE.width)];
  return QUARTERS.find((quarter) => {
    const [across, down] = [x - cornerOf(quarter).x, y - cornerOf(quarter).y];
    return across >= 0 && across < QUARTER.width && down >= 0 && down < QUARTER.height;
  });
}

/** From the top: the upright of the cross, and its bar. */
const UPRIGHT = '           -G#      P    ';
const BAR = '                #GGGGG#                ';

/** The whole tile table, with those four tables by spot in its corners. */
export function framed(quarters: readonly string[]): string {
  const { width, height } = HOUR_SIZE;
  const marks = Array<string>(width * height).fill('#');
  [...BAR].forEach((mark, x) => (marks[(QUARTER.height + 1) * width + x] = mark));
  [...UPRIGHT].forEach((mark, y) => (marks[y * width + QUARTER.width + 1] = mark));
  for (const quarter of QUARTERS)
    tilesOf(quarter).forEach((tile, spot) => (marks[tile] = quarters[quarter]![spot]!));
  return marks.join('');
}
