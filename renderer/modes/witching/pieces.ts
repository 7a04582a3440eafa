/**
 * A quarter is built from two drawn pieces, an outer and an inner, joined by a corridor. In each the
 * sweets are one path. It enters and leaves every quarter at the same two places, so whichever shapes
 * the four have, their sweets make a single lap of the maze.
 */
import PIECES from '../../../assets/mazes/witching/pieces.json';
import { DIRECTIONS, DX, DY, type Direction } from '../../maze/direction';
import { KINDS, TILE, type TileKind } from '../../maze/maze';
import {
  isBottom,
  isRight,
  QUARTER,
  type Quarter,
  type Spot,
} from '../../mechanics/quarters/frame';
import type { Growth } from '../../mechanics/quarters/state';

export type OuterPiece = keyof typeof PIECES.outer;
export type InnerPiece = keyof typeof PIECES.inner;
export const OUTER_PIECES = Object.keys(PIECES.outer) as OuterPiece[];
export const INNER_PIECES = Object.keys(PIECES.inner) as InnerPiece[];

export interface Recipe {
  outer: OuterPiece;
  inner: InnerPiece;
  /** Each piece has a place for one. */
  pumpkinIn: 'outer' | 'inner';
}

const { width, height } = QUARTER;

/** How far along the path each of these lies, from 0 to 1. */
const ALONG = {
  graves: [0.2, 0.8],
  doors: [0.3, 0.7],
  current: { from: 0.45, to: 0.7 },
  corn: { from: 0.35, to: 0.43 },
};
const BEDS = 16;

export function grow(recipe: Recipe, quarter: Quarter): Growth {
  const rows = joined(recipe).map((row) => (isRight(quarter) ? [...row].reverse().join('') : row));
  const tiles = (isBottom(quarter) ? rows.reverse() : rows).join('');
  const path = pathThrough(tiles, quarter);
  const dormant = dormantIn(tiles, path);
  // A wisp asleep on a grave or a door would hide it.
  const isClear = (spot: Spot): boolean =>
    ![TILE.grave, TILE.revolvingDoor].some((it) => it === dormant[spot]);
  return { tiles, dormant, beds: bedsAlong(path.filter(isClear)) };
}

/** As the top left quarter. The corridor runs from the cross up to the last opening onto it. */
function joined({ outer, inner, pumpkinIn }: Recipe): string[] {
  const [left, right] = [PIECES.outer[outer], PIECES.inner[inner]];
  const sides = left.map((row, y) => row.at(-1)! + right[y]![0]!);
  const top = sides.findIndex((marks) => marks !== '##');
  const hasSweet = (marks: string): boolean => marks.includes(TILE.sweet);
  const [from, to] = [sides.findIndex(hasSweet), sides.findLastIndex(hasSweet)];
  const kept = (row: string, piece: Recipe['pumpkinIn']): string =>
    piece === pumpkinIn ? row : row.replace(TILE.pumpkin, TILE.floor);
  return left.map((row, y) => {
    const corridor = y < top ? TILE.wall : y >= from && y <= to ? TILE.sweet : TILE.floor;
    return kept(row, 'outer') + corridor + kept(right[y]!, 'inner');
  });
}

function stepFrom(spot: Spot, dir: Direction): Spot | undefined {
  const [x, y] = [(spot % width) + DX[dir], Math.floor(spot / width) + DY[dir]];
  return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : undefined;
}

const besides = (spot: Spot): Spot[] => DIRECTIONS.flatMap((dir) => stepFrom(spot, dir) ?? []);

/** The sweets in order, going clockwise round the maze. */
function pathThrough(tiles: string, quarter: Quarter): Spot[] {
  const alongCross = isBottom(quarter) ? 0 : (height - 1) * width;
  const path = new Set([tiles.indexOf(TILE.sweet, alongCross)]);
  for (const spot of path)
    for (const next of besides(spot)) if (tiles[next] === TILE.sweet) path.add(next);
  return isRight(quarter) === isBottom(quarter) ? [...path] : [...path].reverse();
}

/**
 * Currents lie only on the straight parts of the path and all flow clockwise, so the lap still
 * leads everywhere.
 */
function dormantIn(tiles: string, path: readonly Spot[]): string {
  const marks = Array.from(tiles, (): TileKind => TILE.floor);
  const waysFrom = (spot: Spot): number =>
    besides(spot).filter((next) => tiles[next] !== TILE.wall).length;
  const isStraight = (step: number): boolean =>
    waysFrom(path[step]!) === 2 && path[step - 1]! + path[step + 1]! === 2 * path[step]!;
  const placeNear = (along: number, kind: TileKind, suits: (step: number) => boolean): void => {
    const offBy = (step: number): number => Math.abs(step - along * path.length);
    const steps = [...path.keys()].filter((it) => marks[path[it]!] === TILE.floor && suits(it));
    marks[path[steps.reduce((a, b) => (offBy(b) < offBy(a) ? b : a))]!] = kind;
  };

  for (const along of ALONG.doors)
    placeNear(along, TILE.revolvingDoor, (step) => waysFrom(path[step]!) > 2);
  for (const along of ALONG.graves) placeNear(along, TILE.grave, isStraight);
  path.forEach((spot, step) => {
    const isWithin = ({ from, to }: { from: number; to: number }): boolean =>
      step >= from * path.length && step <= to * path.length;
    if (marks[spot] !== TILE.floor) return;
    if (isWithin(ALONG.corn)) marks[spot] = TILE.corn;
    // A current carries on through a sweet between two of its tiles.
    if (isWithin(ALONG.current) && isStraight(step) && marks[path[step - 1]!] === TILE.floor)
      marks[spot] = KINDS.find(
        ({ stream }) => stream !== undefined && stepFrom(spot, stream) === path[step + 1],
      )!.mark;
  });
  return marks.join('');
}

/** By the golden ratio, which leaves no long gap however few of them are taken. */
function bedsAlong(path: readonly Spot[]): Spot[] {
  const beds = new Set<Spot>();
  for (let i = 1; beds.size < BEDS; i++)
    beds.add(path[2 + Math.floor((((i * 618) % 1000) * (path.length - 4)) / 1000)]!);
  return [...beds];
}
