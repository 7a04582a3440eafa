/**
 * The part of the maze that never changes: a cross of corridors with a tunnel at each end, and the
 * crypt in the middle. Each corner of the cross holds a quarter. It is all worked out from the maze's size.
 */
import { pointAt, type Point, type Size, type Tile } from '../../maze/maze';

/** Top left, top right, bottom left, bottom right. */
export const QUARTERS = [0, 1, 2, 3] as const;
export type Quarter = (typeof QUARTERS)[number];

export const isRight = (quarter: Quarter): boolean => quarter % 2 === 1;
export const isBottom = (quarter: Quarter): boolean => quarter > 1;

/** Two borders and the cross. */
const FRAMING = 3;

export function sizeOfQuarter({ width, height }: Size): Size {
  return { width: (width - FRAMING) / 2, height: (height - FRAMING) / 2 };
}

export function sizeRound({ width, height }: Size): Size {
  return { width: 2 * width + FRAMING, height: 2 * height + FRAMING };
}

export function cornerOf(maze: Size, quarter: Quarter): Point {
  const { width, height } = sizeOfQuarter(maze);
  return { x: isRight(quarter) ? width + 2 : 1, y: isBottom(quarter) ? height + 2 : 1 };
}

const listed = new Map<string, Tile[][]>();

/** By spot: a place in a quarter, counted along its rows from its top left corner. */
export function tilesOf(maze: Size, quarter: Quarter): readonly Tile[] {
  const key = `${maze.width} ${maze.height}`;
  if (!listed.has(key))
    listed.set(
      key,
      QUARTERS.map((it) => listTiles(maze, it)),
    );
  return listed.get(key)![quarter]!;
}

function listTiles(maze: Size, quarter: Quarter): Tile[] {
  const [{ x, y }, { width, height }] = [cornerOf(maze, quarter), sizeOfQuarter(maze)];
  return Array.from(
    { length: width * height },
    (_, spot) => (y + Math.floor(spot / width)) * maze.width + x + (spot % width),
  );
}

export function middleTileOf(maze: Size, quarter: Quarter): Tile {
  const { width, height } = sizeOfQuarter(maze);
  return tilesOf(maze, quarter)[Math.floor(height / 2) * width + Math.floor(width / 2)]!;
}

export function quarterOf(maze: Size, tile: Tile): Quarter | undefined {
  const [{ x, y }, { width, height }] = [pointAt(maze, tile), sizeOfQuarter(maze)];
  return QUARTERS.find((quarter) => {
    const corner = cornerOf(maze, quarter);
    const [across, down] = [x - corner.x, y - corner.y];
    return across >= 0 && across < width && down >= 0 && down < height;
  });
}

/** Through the middle of the maze: down the upright of the cross, and along its bar. */
const CRYPT = { down: '-G#', along: '#GGGGG#' };
/** The start is on the upright, this far up from the bottom row. */
const START_ABOVE = 4;

/** The whole tile table, with those four tables by spot in its corners. */
export function framed(maze: Size, quarters: readonly string[]): string {
  const { width, height } = maze;
  const centred = (marks: string, length: number): string[] => [
    ...marks.padStart((length + marks.length) / 2).padEnd(length),
  ];
  const [column, row] = [(width - 1) / 2, (height - 1) / 2];
  const marks = Array<string>(width * height).fill('#');
  centred(CRYPT.along, width).forEach((mark, x) => (marks[row * width + x] = mark));
  centred(CRYPT.down, height).forEach((mark, y) => (marks[y * width + column] = mark));
  marks[(height - 1 - START_ABOVE) * width + column] = 'P';
  for (const quarter of QUARTERS)
    tilesOf(maze, quarter).forEach((tile, spot) => (marks[tile] = quarters[quarter]![spot]!));
  return marks.join('');
}
