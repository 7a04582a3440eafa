/** Gives a maze what it lacks to be played. It moves no wall, and never removes most of the food. */
import { DIRECTIONS } from './direction';
import { costsFrom } from './direction-table';
import { ghostStartsIn, gridDistance, kindOf, LIMITS, pointAt, TILE, tilesOfKind } from './maze';
import type { Maze, Point, Tile, TileKind } from './maze';
import { exitsOf, lanesOf, leadsTo, WALKER, type Lanes } from './moves';
import type { Problem } from './problem';

const GHOSTS = 4;
/** A smaller maze gets fewer ghosts and pumpkins: one of each for this many tiles of corridor. */
const TILES_PER_GHOST = 25;
const TILES_PER_WISP = 10;
/** In steps between the hero and a ghost: what is wanted, and what will do in a cramped maze. */
const HEAD_START = 8;
const LEAST_HEAD_START = 4;
/** In fractions of the maze. */
const HERO_SPOT = { x: 0.5, y: 0.75 };
const GHOST_SPOT = { x: 0.5, y: 0.4 };
const CORNERS = [
  { x: 0, y: 0 },
  { x: 1, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

export interface Completion {
  maze: Maze;
  /** Each thing that was done. Empty if the maze is as it was. */
  changes: Problem[];
  /** Why it went no further. */
  obstacles: Problem[];
}

/** The problems that completing sets out to mend. */
const MENDABLE: readonly Problem['key'][] = [
  'problem.noHero',
  'problem.noSweet',
  'problem.tooManyHeroes',
  'problem.sweetCutOff',
  'problem.pumpkinCutOff',
];

/** By the tile that sets an objective: one that it cannot be met without. */
const NEEDS = new Map<TileKind, TileKind>([
  [TILE.shrine, TILE.wisp],
  [TILE.thief, TILE.pumpkin],
  [TILE.elder, TILE.gate],
  [TILE.gloom, TILE.gate],
]);

/** The kind of tile that calls for one which is missing, if any does. */
function callerFor({ tiles }: Maze, needed: TileKind): TileKind | undefined {
  if (tiles.includes(needed)) return undefined;
  return [...NEEDS.keys()].find((it) => NEEDS.get(it) === needed && tiles.includes(it));
}

/** Whether completing is worth offering, told without doing it. `problems` are the maze's own. */
export function isLacking(maze: Maze, problems: readonly Problem[]): boolean {
  if (problems.some(({ key }) => MENDABLE.includes(key))) return true;
  if ([...NEEDS.values()].some((needed) => callerFor(maze, needed))) return true;
  const isGround = (mark: TileKind): boolean => kindOf(mark).footing === 'ground';
  return (
    ghostStartsIn(maze).length === 0 &&
    ([...maze.tiles] as TileKind[]).filter(isGround).length > TILES_PER_GHOST
  );
}

export function leftAsDrawn(maze: Maze): Completion {
  return { maze, changes: [], obstacles: [] };
}

export function completeMaze(maze: Maze): Completion {
  const tiles = [...maze.tiles] as TileKind[];
  const changes: Problem[] = [];
  const put = (kind: TileKind, places: Tile[], key: Problem['key']): void => {
    for (const tile of places) tiles[tile] = kind;
    const at = places.length === 1 ? { at: pointAt(maze, places[0]!) } : {};
    if (places.length > 0) changes.push({ key, values: { count: places.length }, ...at });
  };
  const outcome = (...obstacles: Problem[]): Completion => ({
    maze: { ...maze, tiles: tiles.join('') },
    changes,
    obstacles,
  });
  const lanes = lanesOf(maze, WALKER);

  const heroes = tilesOfKind(maze, TILE.heroStart);
  put(TILE.floor, heroes.slice(LIMITS.heroStarts), 'problem.clearedHeroes');
  if (heroes.length === 0) {
    put(TILE.heroStart, nearest(maze, heroPlaces(maze, lanes), HERO_SPOT, 1), 'problem.addedHero');
  }
  const start = tiles.indexOf(TILE.heroStart);
  if (start < 0) return outcome();

  const walks = costsFrom(lanes, [start]);
  const food = [...tiles.keys()].filter((tile) => isFood(tiles[tile]!));
  const stranded = food.filter((tile) => walks[tile]! < 0);
  // So much out of reach is no slip: a wall or the hero is misplaced, or a tile misread.
  if (stranded.length * 2 > food.length) {
    return outcome({
      key: 'problem.mostCutOff',
      values: { found: stranded.length, all: food.length },
    });
  }
  put(TILE.floor, stranded, 'problem.clearedFood');

  const reach = [...tiles.keys()].filter((tile) => walks[tile]! > 0);
  const share = Math.min(GHOSTS, Math.floor(reach.length / TILES_PER_GHOST));
  const isBare = !tiles.includes(TILE.sweet);
  const isUnhaunted = ghostStartsIn(maze).length === 0;
  // Where sweets are few, each is wanted where its author put it.
  const mayTakeSweets = reach.filter((tile) => tiles[tile] === TILE.sweet).length > TILES_PER_GHOST;
  const spare = (): Tile[] =>
    reach.filter((tile) => (mayTakeSweets ? isPlain(tiles[tile]!) : tiles[tile] === TILE.floor));

  const source = callerFor(maze, TILE.gate);
  if (source) {
    const from = costsFrom(lanes, tilesOfKind(maze, source));
    const farthestFirst = spare().sort((a, b) => from[b]! - from[a]!);
    put(TILE.gate, farthestFirst.slice(0, 1), 'problem.addedGate');
  }
  if (callerFor(maze, TILE.wisp)) {
    const beds = spare().filter((_, i) => i % TILES_PER_WISP === 0);
    put(TILE.wisp, beds.slice(0, kindOf(TILE.wisp).limit), 'problem.addedWisps');
  }
  if (isUnhaunted) {
    const beyond = (steps: number): Tile[] => spare().filter((tile) => walks[tile]! >= steps);
    const far = firstWithAny(beyond(HEAD_START), beyond(LEAST_HEAD_START));
    put(TILE.ghostStart, nearest(maze, far, GHOST_SPOT, share), 'problem.addedGhosts');
  }
  // An author who drew both sweets and ghosts meant there to be no pumpkin, unless a thief calls for one.
  const isOwed = tiles.includes(TILE.thief);
  if ((isBare || isUnhaunted || isOwed) && !tiles.includes(TILE.pumpkin)) {
    const count = Math.max(share, Number(isOwed));
    const corners = CORNERS.slice(0, count).flatMap((spot) => nearest(maze, spare(), spot, 1));
    put(TILE.pumpkin, [...new Set(corners)], 'problem.addedPumpkins');
  }
  if (isBare) put(TILE.sweet, spare(), 'problem.addedSweets');
  return outcome();
}

function isFood(mark: string): boolean {
  return mark === TILE.sweet || mark === TILE.pumpkin;
}

/** Whether something else may be put in its place. */
function isPlain(mark: string): boolean {
  return mark === TILE.floor || mark === TILE.sweet;
}

function firstWithAny(...choices: Tile[][]): Tile[] {
  return choices.find((tiles) => tiles.length > 0) ?? [];
}

/** Clear of the ghosts if it can be, and where it costs no sweet. */
function heroPlaces(maze: Maze, lanes: Lanes): Tile[] {
  const plain = mainRegion(maze, lanes).filter((tile) => isPlain(maze.tiles[tile]!));
  const fromGhosts = costsFrom(lanes, ghostStartsIn(maze));
  const safe = plain.filter(
    (tile) => fromGhosts[tile]! < 0 || fromGhosts[tile]! >= LEAST_HEAD_START,
  );
  const bare = safe.filter((tile) => maze.tiles[tile] === TILE.floor);
  return firstWithAny(bare, safe, plain);
}

/**
 * Of the parts that can be walked round, the one with most food, or else the largest. A tile counts
 * for more with each wall beside it, so that corridors outweigh the open ground round a maze.
 */
function mainRegion({ tiles }: Maze, lanes: Lanes): Tile[] {
  const isSeen = new Uint8Array(tiles.length);
  let best = { region: [] as Tile[], food: 0, ground: 0 };
  for (let first = 0; first < tiles.length; first++) {
    if (isSeen[first] || !isPlain(tiles[first]!)) continue;
    isSeen[first] = 1;
    const part = { region: [first], food: 0, ground: 0 };
    for (const tile of part.region) {
      const exits = exitsOf(lanes, tile);
      const weight = 1 + DIRECTIONS.length - exits.length;
      part.ground += weight;
      if (isFood(tiles[tile]!)) part.food += weight;
      for (const way of exits) {
        const next = leadsTo(lanes, tile, way);
        if (!isSeen[next]) part.region.push(next);
        isSeen[next] = 1;
      }
    }
    if ((part.food - best.food || part.ground - best.ground) > 0) best = part;
  }
  return best.region;
}

function nearest(maze: Maze, among: Tile[], spot: Point, count: number): Tile[] {
  const goal = { x: spot.x * (maze.width - 1), y: spot.y * (maze.height - 1) };
  return among
    .map((tile) => ({ tile, distance: gridDistance(pointAt(maze, tile), goal) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, count)
    .map(({ tile }) => tile);
}
