/** Picks a silhouette for an order, and finds the symmetry that the rest of the town will keep. */
import type { Point, Size } from '../../maze';
import { pick, randomBelow, type Random } from '../../random';
import { hasCryptOnTop, hasThrone, type TownOrder } from './order';
import { ROADS, RUNS, TOWNS } from './silhouettes';

export const PLOT = {
  none: '.',
  plain: 'o',
  start: 'P',
  crypt: 'C',
  cryptSite: 'c',
  square: 's',
} as const;

/** Whether it swaps left with right, and top with bottom. Both at once are a half turn. */
export type Flip = readonly [across: boolean, down: boolean];

export interface Outline extends Size {
  rows: readonly string[];
  /** Those that leave the town as it is, beginning with the one that does nothing. */
  flips: readonly Flip[];
}

const STILL: Flip = [false, false];
const MIRROR: Flip = [true, false];
const POOL: Flip = [false, true];
const TURN: Flip = [true, true];

export function flipped({ width, height }: Size, { x, y }: Point, [across, down]: Flip): Point {
  return { x: across ? width - 1 - x : x, y: down ? height - 1 - y : y };
}

export function isBuiltOn(plot: string): boolean {
  return plot !== PLOT.none && plot !== PLOT.cryptSite;
}

/** In reading order. */
export function plotsOf({ rows }: Pick<Outline, 'rows'>): (Point & { mark: string })[] {
  return rows.flatMap((row, y) => Array.from(row, (mark, x) => ({ x, y, mark })));
}

export function outlineFor(order: TownOrder, random: Random): Outline {
  const { errand, size } = order;
  const family = errand === 'outrun' ? RUNS : errand === 'escort' ? ROADS : TOWNS;
  const drawings = Object.values(family)
    .map((drawing) => rowsOf(drawing, size))
    .filter((rows) => !hasThrone(order) || hasRoomForThrone(rows));
  let rows = pick(random, drawings);
  // A run goes the way that one reads.
  if (errand !== 'outrun' && randomBelow(random, 2))
    rows = rows.map((row) => [...row].reverse().join(''));
  if (family !== TOWNS && randomBelow(random, 2)) rows = rows.toReversed();
  // A crypt that goes to the top leaves its block to be a square.
  if (hasCryptOnTop(order)) rows = rows.map((row) => row.replaceAll(PLOT.crypt, PLOT.square));
  const shape = { rows, width: rows[0]!.length, height: rows.length };
  const kept = [MIRROR, POOL, TURN].filter((flip) => isKeptBy(shape, flip));
  const flips = kept.length > 1 ? pick(random, [[MIRROR], [MIRROR], [TURN], kept]) : kept;
  return { ...shape, flips: [STILL, ...flips] };
}

/** Two plots deep, and the only square. */
function hasRoomForThrone(rows: readonly string[]): boolean {
  const rowsWith = (mark: string): number => rows.filter((it) => it.includes(mark)).length;
  return rowsWith(PLOT.crypt) > 1 && rowsWith(PLOT.square) === 0;
}

/** A dash stands in for a row that a smaller size lacks. */
export function rowsOf(drawing: string, size: number): string[] {
  return drawing
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/))
    .map((sizes) => sizes[size - 1] ?? sizes[0]!)
    .filter((row) => row !== '-');
}

function isKeptBy(shape: Omit<Outline, 'flips'>, flip: Flip): boolean {
  const isSingle = (mark: string): boolean => mark === PLOT.plain || mark === PLOT.start;
  return plotsOf(shape).every(({ mark, ...plot }) => {
    const { x, y } = flipped(shape, plot, flip);
    const image = shape.rows[y]![x]!;
    return isBuiltOn(mark) === isBuiltOn(image) && isSingle(mark) === isSingle(image);
  });
}
