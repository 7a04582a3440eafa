/**
 * Shares an outline out among blocks. Ownership is kept for the squares that lie between the middles of
 * tiles, so a lane is simply wherever two owners meet, and no block can lack a way round it.
 */
import { TILE, type Point, type Tile, type TileKind } from '../../maze';
import { pick, randomBelow, type Random } from '../../random';
import { shuffled } from '../shuffled';
import type { TownOrder } from './order';
import { flipped, isBuiltOn, PLOT, plotsOf, type Flip, type Outline } from './outline';
import { lotOf, type Lot, type Survey } from './survey';

interface Yard {
  outline: Outline;
  survey: Survey;
  random: Random;
  /** By the tile at a square's top left. 0 is outside the town. */
  owners: Uint16Array;
  blocks: number;
  /** Plots that are still a block each, and may be joined or cut anew: `y * width + x`. */
  free: Set<number>;
}

type Shape = readonly (readonly [x: number, y: number])[];

// prettier-ignore
const SHAPES = {
  long: [[[0, 0], [1, 0]], [[0, 0], [0, 1]]],
  ell: [[[0, 0], [1, 0], [0, 1]], [[0, 0], [1, 0], [1, 1]], [[0, 0], [0, 1], [1, 1]], [[1, 0], [0, 1], [1, 1]]],
  tee: [[[0, 0], [1, 0], [2, 0], [1, 1]], [[1, 0], [0, 1], [1, 1], [2, 1]]],
} satisfies Record<string, Shape[]>;

/** Of the plots, in percent: how many go to each shape. A line is seldom long enough for an L or a T. */
const SHARES = [
  { tee: 0, ell: 0, long: 26 },
  { tee: 0, ell: 16, long: 12 },
  { tee: 0, ell: 16, long: 12 },
  { tee: 11, ell: 0, long: 16 },
];
/** Only a ring of sixteen tiles hurts the Dowager. */
const BALLROOM = { tee: 0, ell: 0, long: 50 };

/** On a narrow road a bigger block would leave no way to dodge, and by a den no ring to reach it. */
const SMALL = { tee: 0, ell: 0, long: 18 };

/** The widths, lane to lane, that a row of plots may be cut to, from each end inwards. */
const BONDS = [[4], [4, 3], [5, 3], [4, 3, 3], [5, 4], [2, 4], [2, 2, 5]];
const WIDEST = 6;
/** In tiles, at the most, so that a lone hero's line will go round it. */
const MONUMENT = { width: 5, height: 3 };

export function buildBlocks(
  outline: Outline,
  survey: Survey,
  order: TownOrder,
  random: Random,
): TileKind[] {
  const owners = new Uint16Array(survey.width * survey.height);
  const yard: Yard = { outline, survey, random, owners, blocks: 0, free: new Set() };
  layAsDrawn(yard);
  const plots = yard.free.size;
  const shares = sharesFor(order, random);
  for (const name of ['tee', 'ell', 'long'] as const)
    joinPlots(yard, SHAPES[name], (plots * shares[name]) / 100);
  const [bond, parity] = [pick(random, BONDS), randomBelow(random, 2)];
  for (let y = parity; y < outline.height; y += 2) recutRow(yard, y, bond);

  const marks = Array.from(owners, (owner, tile): TileKind =>
    [1, survey.width, survey.width + 1].every((back) => (owners[tile - back] ?? 0) === owner)
      ? TILE.wall
      : TILE.sweet,
  );
  return paved(yard, marks);
}

function sharesFor(
  { place, errand }: TownOrder,
  random: Random,
): Record<keyof typeof SHAPES, number> {
  if (errand === 'escort' || errand === 'outrun' || errand === 'rescue') return SMALL;
  if (errand === 'keeper' && place === 'manor') return BALLROOM;
  return pick(random, SHARES);
}

/** A square is a block that is paved but for its middle, which is left as a monument in the open. */
function paved({ outline, survey, owners }: Yard, marks: readonly TileKind[]): TileKind[] {
  const { width } = survey;
  const square = plotsOf(outline).find(({ mark }) => mark === PLOT.square);
  const lot = square && lotOf(survey, square);
  const owner = lot && owners[lot.top * width + lot.left];
  const depthOf = (tile: Tile, step: number): number =>
    marks[tile] === TILE.wall ? 1 + depthOf(tile + step, step) : 0;
  const isMiddle = (tile: Tile, step: number, most: number): boolean => {
    const [before, after] = [depthOf(tile, -step), depthOf(tile, step)];
    return Math.min(before, after) > 1 && Math.abs(before - after) < most;
  };
  const isPaved = (tile: Tile): boolean =>
    !isMiddle(tile, 1, MONUMENT.width) || !isMiddle(tile, width, MONUMENT.height);
  return marks.map((mark, tile) =>
    mark === TILE.wall && owners[tile] === owner && isPaved(tile) ? TILE.floor : mark,
  );
}

function layAsDrawn(yard: Yard): void {
  const { outline, survey, free } = yard;
  const plots = plotsOf(outline).filter(({ mark }) => isBuiltOn(mark));
  const isSingle = ({ mark }: { mark: string }) => mark === PLOT.plain || mark === PLOT.start;
  for (const plot of plots.filter(isSingle)) {
    lay(yard, [lotOf(survey, plot)]);
    free.add(keyOf(yard, plot));
  }
  for (const mark of new Set(plots.filter((it) => !isSingle(it)).map((it) => it.mark)))
    lay(
      yard,
      plots.filter((it) => it.mark === mark).map((it) => lotOf(survey, it)),
    );
  const start = plots.find(({ mark }) => mark === PLOT.start)!;
  for (const flip of outline.flips) free.delete(keyOf(yard, flipped(outline, start, flip)));
}

function keyOf({ outline: { width } }: Yard, { x, y }: Point): number {
  return x < 0 || x >= width ? -1 : y * width + x;
}

/** As one block. */
function lay(yard: Yard, lots: readonly Lot[]): void {
  const { width } = yard.survey;
  yard.blocks++;
  for (const { left, top, right, bottom } of lots)
    for (let y = top; y < bottom; y++)
      yard.owners.fill(yard.blocks, y * width + left, y * width + right);
}

/** Takes the plots and their images, if all are free and no image lies partly over another. Returns a flip for each. */
function claim(yard: Yard, plots: readonly Point[]): Flip[] {
  const { outline, free } = yard;
  const images = new Map<string, { flip: Flip; keys: number[] }>();
  for (const flip of outline.flips) {
    const keys = plots.map((it) => keyOf(yard, flipped(outline, it, flip))).sort();
    if (!keys.every((it) => free.has(it))) return [];
    images.set(keys.join(), { flip, keys });
  }
  const all = [...images.values()].flatMap(({ keys }) => keys);
  if (new Set(all).size < all.length) return [];
  for (const key of all) free.delete(key);
  return [...images.values()].map(({ flip }) => flip);
}

/** No two that are joined here lie side by side, so that each stands out among small blocks. */
function joinPlots(yard: Yard, shapes: readonly Shape[], budget: number): void {
  const { outline, survey, random, free } = yard;
  const joined: Point[] = [];
  const isCrowded = ({ x, y }: Point) =>
    joined.some((it) => Math.abs(it.x - x) + Math.abs(it.y - y) <= 1);
  const goal = free.size - budget;
  for (const corner of shuffled(random, plotsOf(outline))) {
    if (free.size <= goal) return;
    const plots = pick(random, shapes).map(([x, y]) => ({ x: corner.x + x, y: corner.y + y }));
    if (plots.some(isCrowded)) continue;
    for (const flip of claim(yard, plots)) {
      const image = plots.map((it) => flipped(outline, it, flip));
      joined.push(...image);
      lay(
        yard,
        image.map((it) => lotOf(survey, it)),
      );
    }
  }
}

/** Moves the cross lanes of each free stretch of a row, as a bricklayer breaks his joints. */
function recutRow(yard: Yard, y: number, bond: readonly number[]): void {
  const { outline, survey, free } = yard;
  for (let first = 0; first < outline.width; first++) {
    const plots: Point[] = [];
    for (let x = first; free.has(keyOf(yard, { x, y })); x++) plots.push({ x, y });
    if (plots.length < 2) continue;
    const widths = cut(survey.xs[first + plots.length]! - survey.xs[first]!, bond);
    if (!widths) continue;
    for (const flip of claim(yard, plots)) {
      const ends = [plots[0]!, plots.at(-1)!].map((it) => flipped(outline, it, flip));
      const lot = lotOf(survey, ends[flip[0] ? 1 : 0]!);
      let { left } = lot;
      for (const width of widths) lay(yard, [{ ...lot, left, right: (left += width) }]);
    }
  }
}

/** The same from either end. `undefined` if the bond leaves a middle that is too wide. */
function cut(length: number, bond: readonly number[], step = 0): number[] | undefined {
  const width = bond[step % bond.length]!;
  const rest = length - 2 * width;
  if (rest === 0) return [width, width];
  const middle = rest >= 2 ? cut(rest, bond, step + 1) : undefined;
  if (middle) return [width, ...middle, width];
  return step > 0 && length <= WIDEST ? [length] : undefined;
}
