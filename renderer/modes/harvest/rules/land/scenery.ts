import { shuffled } from '../../../../maze/generator/shuffled';
import type { Point } from '../../../../maze/maze';
import { randomBelow, type Random } from '../../../../maze/random';
import { squaredDistance } from '../../../../rules/targets';
import type { Scenery } from '../kinds';
import { LAND } from '../tuning';
import { parcelOf, pointsIn, type Landmarks } from './landmarks';

const ORIGIN = { x: 0, y: 0 };

/** By parcel. Each takes after the nearest of some scattered seeds, one to a square of a grid. */
export function paintScenery(random: Random, side: number, landmarks: Landmarks): Scenery[] {
  const { regionSide, sceneries } = LAND;
  const across = Math.ceil(side / regionSide);
  const squares = pointsIn(ORIGIN, across);
  // Dealt from a pack rather than drawn one by one, so that no land lacks a scenery.
  const pack = shuffled(
    random,
    squares.map((_, i) => sceneries[i % sceneries.length]!),
  );
  const seeds = squares.map(({ x, y }, i) => ({
    x: x * regionSide + randomBelow(random, regionSide),
    y: y * regionSide + randomBelow(random, regionSide),
    scenery: pack[i]!,
  }));
  const camp = parcelOf(landmarks.camp);
  const crypts = landmarks.crypts.map(parcelOf);

  return pointsIn(ORIGIN, side).map((parcel) => {
    const isNear = (place: Point, radius: number): boolean =>
      squaredDistance(place, parcel) < radius ** 2;
    if (isNear(camp, LAND.campRadius)) return 'clearing';
    if (crypts.some((crypt) => isNear(crypt, LAND.graveyardRadius))) return 'graveyard';
    return seeds.reduce((a, b) => (squaredDistance(b, parcel) < squaredDistance(a, parcel) ? b : a))
      .scenery;
  });
}
