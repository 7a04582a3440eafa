/** Lays a seam under the land: smooth noise, raised or sunk by the scenery, cut off at a level. */
import {
  gridDistance,
  kindAt,
  pointAt,
  TILE,
  type Maze,
  type Point,
  type Tile,
} from '../../../../maze/maze';
import { pick, randomBelow, type Random } from '../../../../maze/random';
import { squaredDistance } from '../../../../rules/targets';
import { RESOURCES, SEAM_PARTS, type Resource, type Scenery, type Seam } from '../kinds';
import { LAND } from '../tuning';

const TOP_GRADE = 9;
const NOISE_RANGE = 100;
/** From the camp to the patch that each surface seam is sure to have, by resource. */
const STARTERS = [
  { x: -3, y: 3 },
  { x: 3, y: 3 },
  { x: 0, y: -3 },
];

/** One digit a parcel; 0 wherever nothing can be built. */
export function laySeam(
  random: Random,
  maze: Maze,
  scenery: readonly Scenery[],
  camp: Point,
  seam: Seam,
  leanToDeep: number,
): string {
  const { resource, depth } = SEAM_PARTS[seam];
  const noiseAt = smoothNoise(random, maze.width);
  const lean = Math.max(0, depth === 'deep' ? leanToDeep : -leanToDeep);
  const starter = STARTERS[RESOURCES.indexOf(resource)]!;
  const lode = placeLode(random, maze, scenery, camp, resource);
  return Array.from(maze.tiles, (kind, tile) => {
    if (kindAt(maze, tile).footing !== 'ground' || kind === TILE.ghostStart) return 0;
    const { x, y } = pointAt(maze, tile);
    const level = noiseAt(x, y) + LAND.richness[resource][scenery[tile]!] + lean - LAND.barrenBelow;
    const toStarter = Math.abs(camp.x + starter.x - x) + Math.abs(camp.y + starter.y - y);
    const least = depth === 'surface' ? LAND.starterGrade - Math.max(0, 2 * toStarter - 2) : 0;
    const most = Math.min(TOP_GRADE, gridDistance(camp, { x, y }) - LAND.poorRadius);
    const nearLode = TOP_GRADE - Math.floor(squaredDistance(lode, { x, y }) / LAND.lode.spread);
    const grade = Math.max(nearLode, Math.ceil(level / LAND.noisePerGrade));
    return Math.max(0, least, Math.min(most, grade));
  }).join('');
}

/** Every seam has one place of the top grade, in the scenery that promises it most, well out from the camp. */
function placeLode(
  random: Random,
  maze: Maze,
  scenery: readonly Scenery[],
  camp: Point,
  resource: Resource,
): Point {
  const paths = Array.from(maze.tiles, (_, tile) => tile).filter(
    (tile) =>
      maze.tiles[tile] === TILE.sweet &&
      gridDistance(camp, pointAt(maze, tile)) >= LAND.lode.fromCamp,
  );
  const promiseOf = (tile: Tile): number => LAND.richness[resource][scenery[tile]!];
  const best = paths.reduce((most, tile) => Math.max(most, promiseOf(tile)), -Infinity);
  return pointAt(
    maze,
    pick(
      random,
      paths.filter((tile) => promiseOf(tile) === best),
    ),
  );
}

/** Random heights on a coarse grid, blended in between. */
function smoothNoise(random: Random, side: number): (x: number, y: number) => number {
  const { patchSide } = LAND;
  const across = Math.ceil(side / patchSide) + 1;
  const heights = Array.from({ length: across * across }, () => randomBelow(random, NOISE_RANGE));
  const blend = (a: number, b: number, at: number): number =>
    a * (patchSide - (at % patchSide)) + b * (at % patchSide);
  return (x, y) => {
    const corner = Math.floor(y / patchSide) * across + Math.floor(x / patchSide);
    const along = (from: number): number => blend(heights[from]!, heights[from + 1]!, x);
    return Math.floor(blend(along(corner), along(corner + across), y) / patchSide ** 2);
  };
}
