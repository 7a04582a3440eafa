import type { Maze, Point, Tile } from '../../../../maze/maze';
import { createRandom, randomBelow } from '../../../../maze/random';
import { SCENERIES, SEAMS, tableOf } from '../kinds';
import type { Land } from '../state';
import { LAND } from '../tuning';
import { parcelOf, placeLandmarks } from './landmarks';
import { paintScenery } from './scenery';
import { laySeam } from './seams';
import { digTerrain } from './terrain';

/** The same seed always gives the same land. `side` is in parcels, and no less than the usual. */
export function generateLand(seed: number, side: number = LAND.side): Land {
  const random = createRandom(seed);
  const landmarks = placeLandmarks(random, side);
  const scenery = paintScenery(random, side, landmarks);
  const maze: Maze = {
    name: 'Harvest',
    width: side,
    height: side,
    tiles: digTerrain(random, side, scenery, landmarks),
    heights: '0'.repeat(side * side),
  };
  const tileOf = (junction: Point): Tile => parcelOf(junction).y * side + parcelOf(junction).x;
  const camp = parcelOf(landmarks.camp);
  const leanToDeep = randomBelow(random, 2 * LAND.lean + 1) - LAND.lean;
  return {
    maze,
    scenery: scenery.map((kind) => SCENERIES.indexOf(kind)).join(''),
    grades: tableOf(SEAMS, (seam) => laySeam(random, maze, scenery, camp, seam, leanToDeep)),
    beacons: landmarks.beacons.map(tileOf),
    crypts: landmarks.crypts.map(tileOf),
  };
}
