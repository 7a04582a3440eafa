/** Gives an outline's columns and rows their sizes in tiles. */
import type { Point, Size } from '../../maze';
import { pick, type Random } from '../../random';
import { shuffled } from '../shuffled';
import type { TownOrder } from './order';
import { PLOT, type Outline } from './outline';

/** From one lane to the next, in tiles. */
const PITCH = 3;
/** From the first lane to the last, by size. */
const SPANS = { 1: [28, 15], 2: [34, 16], 3: [38, 18] } as const;
/** Solid ground on every side, for niches and crypts. What they leave of it is trimmed. */
const MARGIN = 4;

export interface Survey extends Size {
  /** Where the lanes run: one more of each than there are columns and rows of plots. */
  xs: readonly number[];
  ys: readonly number[];
}

/** Between lanes, each of which it shares with its neighbour. */
export interface Lot {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function lotOf({ xs, ys }: Survey, { x, y }: Point): Lot {
  return { left: xs[x]!, top: ys[y]!, right: xs[x + 1]!, bottom: ys[y + 1]! };
}

export function surveyOf(outline: Outline, { errand, size }: TownOrder, random: Random): Survey {
  const { width, height, rows } = outline;
  const [across, down] =
    errand === 'outrun' ? [PITCH * width + pick(random, [4, 6]), 0] : SPANS[size];
  // A crypt or a monument needs three tiles of wall, and a door needs a middle tile to be in.
  const deep = [PLOT.crypt, PLOT.square].flatMap((mark) => {
    const held = [...rows.keys()].filter((y) => rows[y]!.includes(mark));
    return held.length === 1 ? held : [];
  });
  const xs = lanesAlong(width, across, width % 2 ? [(width - 1) / 2] : [], random);
  const ys = lanesAlong(height, down, deep, random);
  return { xs, ys, width: xs.at(-1)! + MARGIN + 1, height: ys.at(-1)! + MARGIN + 1 };
}

/** The same from either end. The `wide` plots have a tile more, and so do others until the span is filled. */
function lanesAlong(count: number, span: number, wide: number[], random: Random): number[] {
  const widened = new Set(wide.flatMap((it) => [it, count - 1 - it]));
  for (const plot of shuffled(random, [...Array(count).keys()])) {
    const pair = new Set([plot, count - 1 - plot]);
    if (PITCH * count + widened.size + pair.size <= span) for (const it of pair) widened.add(it);
  }
  const lanes = [MARGIN];
  for (let plot = 0; plot < count; plot++) lanes.push(lanes[plot]! + PITCH + +widened.has(plot));
  return lanes;
}
