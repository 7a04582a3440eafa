/**
 * Where the camp, the beacons and the crypts stand. The land is planned on a lattice of junctions,
 * three parcels apart: a path is one parcel wide, and the plots between paths are two.
 */
import { shuffled } from '../../../../maze/generator/shuffled';
import type { Point } from '../../../../maze/maze';
import { randomBelow, type Random } from '../../../../maze/random';
import { squaredDistance } from '../../../../rules/targets';
import { LAND } from '../tuning';

export const PITCH = 3;

/** In junctions. Each landmark has a square of 3×3 to itself. */
const APART = 5;
const CAMP_TO_CRYPT = 7;

/** All in junctions. */
export interface Landmarks {
  camp: Point;
  beacons: Point[];
  /** In the order in which they wake. */
  crypts: Point[];
}

export function junctionsAlong(side: number): number {
  return Math.floor(side / PITCH);
}

/** The first row and column are the land's outer hedge. */
export function parcelOf({ x, y }: Point): Point {
  return { x: 1 + x * PITCH, y: 1 + y * PITCH };
}

/** Every point of a rectangle, in reading order. */
export function pointsIn({ x, y }: Point, width: number, height = width): Point[] {
  return Array.from({ length: width * height }, (_, i) => ({
    x: x + (i % width),
    y: y + Math.floor(i / width),
  }));
}

export function placeLandmarks(random: Random, side: number): Landmarks {
  const count = junctionsAlong(side);
  const camp = { x: count >> 1, y: count >> 1 };
  const [flips, turns] = [randomBelow(random, 2), randomBelow(random, 2)];
  const nudged = (percent: number): number => {
    const at = Math.floor((percent * count) / 100) + randomBelow(random, 3) - 1;
    return Math.max(1, Math.min(count - 2, at));
  };
  const beacons = LAND.beacons.map(({ x, y }) => {
    const [across, down] = [nudged(x), nudged(flips ? 100 - y : y)];
    return turns ? { x: down, y: across } : { x: across, y: down };
  });

  const crypts: Point[] = [];
  for (const spot of shuffled(random, pointsIn({ x: 1, y: 1 }, count - 2))) {
    if (crypts.length === LAND.crypts) break;
    const isClear = [...beacons, ...crypts].every((p) => squaredDistance(p, spot) >= APART ** 2);
    if (isClear && squaredDistance(camp, spot) >= CAMP_TO_CRYPT ** 2) crypts.push(spot);
  }
  return { camp, beacons, crypts };
}
