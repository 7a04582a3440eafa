/** Gives a maze what it lacks to be played. Walls are never moved. */
import { costsFrom } from './direction-table';
import { gridDistance, LIMITS, placeOf, TILE, tilesOfKind } from './maze';
import type { Maze, Point, Tile, TileKind } from './maze';
import { exitsOf, lanesOf, leadsTo, WALKER, type Lanes } from './moves';
import type { Problem } from './problem';

const GHOSTS = 4;
/** A smaller maze gets fewer ghosts and pumpkins: one of each for this many tiles of corridor. */
const TILES_PER_GHOST = 25;
/** In steps: no ghost is put nearer the hero than this. */
const HEAD_START = 8;
/** In fractions of the maze. */
const HERO_SPOT = { x: 0.5, y: 0.75 };
const GHOST_SPOT = { x: 0.5, y: 0.4 };
const CORNERS = [
  { x: 0, y: 0 },
  { x: 1, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

/** `changes` says each thing that was done, and is empty if the maze is as it was. */
export function completeMaze(maze: Maze): { maze: Maze; changes: Problem[] } {
  const tiles = [...maze.tiles] as TileKind[];
  const changes: Problem[] = [];
  const put = (kind: TileKind, places: Tile[], key: Problem['key']): void => {
    for (const tile of places) tiles[tile] = kind;
    const at = places.length === 1 ? { at: placeOf(maze, places[0]!) } : {};
    if (places.length > 0) changes.push({ key, values: { count: places.length }, ...at });
  };
  const isFree = (tile: Tile): boolean => tiles[tile] === TILE.floor || tiles[tile] === TILE.sweet;
  const lanes = lanesOf(maze, WALKER);

  const heroes = tilesOfKind(maze, TILE.heroStart);
  put(TILE.floor, heroes.slice(LIMITS.heroStarts), 'problem.clearedHeroes');
  if (heroes.length === 0) {
    const ground = mainRegion(maze, lanes).filter(isFree);
    put(TILE.heroStart, nearest(maze, ground, HERO_SPOT, 1), 'problem.addedHero');
  }
  const start = tiles.indexOf(TILE.heroStart);
  if (start < 0) return { maze, changes };

  const walks = costsFrom(lanes, [start]);
  const isFood = (tile: Tile): boolean =>
    tiles[tile] === TILE.sweet || tiles[tile] === TILE.pumpkin;
  const stranded = [...tiles.keys()].filter((tile) => walks[tile]! < 0 && isFood(tile));
  put(TILE.floor, stranded, 'problem.clearedFood');

  const reach = [...tiles.keys()].filter((tile) => walks[tile]! > 0);
  const share = Math.min(GHOSTS, Math.floor(reach.length / TILES_PER_GHOST));
  const isBare = !tiles.includes(TILE.sweet);
  const isUnhaunted = !tiles.includes(TILE.ghostStart);
  // Where sweets are few, each is wanted where its author put it.
  const mayTakeSweets = reach.filter((tile) => tiles[tile] === TILE.sweet).length > TILES_PER_GHOST;
  const spare = (): Tile[] =>
    reach.filter((tile) => (mayTakeSweets ? isFree(tile) : tiles[tile] === TILE.floor));

  if (isUnhaunted) {
    const far = spare().filter((tile) => walks[tile]! >= HEAD_START);
    put(TILE.ghostStart, nearest(maze, far, GHOST_SPOT, share), 'problem.addedGhosts');
  }
  // An author who drew both sweets and ghosts meant there to be no pumpkin.
  if ((isBare || isUnhaunted) && !tiles.includes(TILE.pumpkin)) {
    const corners = CORNERS.slice(0, share).flatMap((spot) => nearest(maze, spare(), spot, 1));
    put(TILE.pumpkin, [...new Set(corners)], 'problem.addedPumpkins');
  }
  if (isBare) put(TILE.sweet, spare(), 'problem.addedSweets');
  return { maze: { ...maze, tiles: tiles.join('') }, changes };
}

/** Of the parts that can be walked round, the one with most sweets, or else the largest. */
function mainRegion({ tiles }: Maze, lanes: Lanes): Tile[] {
  const isSeen = new Uint8Array(tiles.length);
  let best = { region: [] as Tile[], sweets: 0 };
  for (let first = 0; first < tiles.length; first++) {
    if (isSeen[first] || (tiles[first] !== TILE.floor && tiles[first] !== TILE.sweet)) continue;
    isSeen[first] = 1;
    const region = [first];
    for (const tile of region) {
      for (const way of exitsOf(lanes, tile)) {
        const next = leadsTo(lanes, tile, way);
        if (!isSeen[next]) region.push(next);
        isSeen[next] = 1;
      }
    }
    const sweets = region.filter((tile) => tiles[tile] === TILE.sweet).length;
    if ((sweets - best.sweets || region.length - best.region.length) > 0) best = { region, sweets };
  }
  return best.region;
}

function nearest(maze: Maze, among: Tile[], spot: Point, count: number): Tile[] {
  const goal = { x: spot.x * (maze.width - 1), y: spot.y * (maze.height - 1) };
  return among
    .map((tile) => ({ tile, distance: gridDistance(placeOf(maze, tile), goal) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, count)
    .map(({ tile }) => tile);
}
