import { checkObjective } from './check-objective';
import { costsFrom, directionTable, reachesGoal } from './direction-table';
import {
  ghostStartsIn,
  hasRelief,
  KINDS,
  LIMITS,
  pointAt,
  TILE,
  tilesOfKind,
  type Maze,
  type Tile,
} from './maze';
import { CLIMBER, exitsOf, lanesOf, leadsTo, LEAPER, WALKER, type Lanes } from './moves';
import type { Problem } from './problem';

/** The heroes who can go where a walker cannot. */
const ACROBATS = [
  { abilities: LEAPER, key: 'problem.leapTrap' },
  { abilities: CLIMBER, key: 'problem.climbTrap' },
] as const;

/** Everything that keeps a maze from being played. Empty for a valid one. */
export function checkMaze(maze: Maze): Problem[] {
  const problems = checkOnFoot(maze);
  // Whatever traps a walker is likely to trap the others, and is told once.
  if (problems.some(({ key }) => key === 'problem.trap')) return problems;
  return [...(problems.length > 0 ? problems : checkObjective(maze)), ...acrobatTraps(maze)];
}

/** What the rules rely on. Every maze that any release has played passes this. */
export function checkOnFoot(maze: Maze): Problem[] {
  const heroStarts = tilesOfKind(maze, TILE.heroStart);
  const ghosts = ghostStartsIn(maze);
  const problems: Problem[] = [];

  if (heroStarts.length === 0) problems.push({ key: 'problem.noHero' });
  if (!maze.tiles.includes(TILE.sweet)) problems.push({ key: 'problem.noSweet' });
  for (const [key, tiles, limit] of [
    ['problem.tooManyHeroes', heroStarts, LIMITS.heroStarts],
    ['problem.tooManyGhosts', ghosts, LIMITS.ghosts],
  ] as const) {
    const firstExtra = tiles[limit];
    if (firstExtra === undefined) continue;
    problems.push({ key, values: { found: tiles.length, limit }, at: pointAt(maze, firstExtra) });
  }

  for (const { mark, limit } of KINDS) {
    const tiles = limit === undefined ? [] : tilesOfKind(maze, mark);
    if (limit === undefined || tiles.length <= limit) continue;
    const values = { found: tiles.length, limit };
    problems.push({ key: 'problem.tooManyOfKind', values, at: pointAt(maze, tiles[limit]!) });
  }

  for (const { mark } of KINDS.filter(({ isPassage }) => isPassage)) {
    const ends = tilesOfKind(maze, mark);
    if (ends.length === 0 || ends.length === 2) continue;
    const at = pointAt(maze, ends[2] ?? ends[0]!);
    problems.push({ key: 'problem.unpairedPassage', values: { found: ends.length }, at });
  }

  // A lone player begins on the first start, so everything has to be within reach of that one.
  const [start] = heroStarts;
  if (start === undefined) return problems;
  const lanes = lanesOf(maze, WALKER);
  const walks = costsFrom(lanes, [start]);
  for (const { mark, cutOff } of KINDS) {
    if (!cutOff) continue;
    for (const tile of tilesOfKind(maze, mark)) {
      if (walks[tile]! < 0) problems.push({ key: cutOff, at: pointAt(maze, tile) });
    }
  }
  for (const tile of trapsIn(lanes, heroStarts.slice(0, LIMITS.heroStarts))) {
    problems.push({ key: 'problem.trap', at: pointAt(maze, tile) });
  }
  return problems;
}

/** Any leap or climb can be taken back, but for those that meet a current or a passage. */
function acrobatTraps(maze: Maze): Problem[] {
  const hasOneWayMoves = KINDS.some(
    ({ mark, stream, isPassage }) =>
      (stream !== undefined || isPassage) && maze.tiles.includes(mark),
  );
  if (!hasOneWayMoves || !hasRelief(maze)) return [];
  const starts = tilesOfKind(maze, TILE.heroStart).slice(0, LIMITS.heroStarts);
  return ACROBATS.flatMap(({ abilities, key }) =>
    [...trapsIn(lanesOf(maze, abilities), starts)].map((tile) => ({
      key,
      at: pointAt(maze, tile),
    })),
  );
}

/** The tiles on reaching which a hero first has no way back, to their own start or the first. */
function trapsIn(lanes: Lanes, starts: readonly Tile[]): Set<Tile> {
  const traps = new Set<Tile>();
  if (lanes.isTwoWay) return traps;
  for (const start of starts) {
    const walks = costsFrom(lanes, [start]);
    const back = directionTable(lanes, [start, starts[0]!]);
    for (let tile = 0; tile < lanes.tileCount; tile++) {
      if (walks[tile]! < 0 || !reachesGoal(back, tile)) continue;
      for (const way of exitsOf(lanes, tile)) {
        const next = leadsTo(lanes, tile, way);
        if (!reachesGoal(back, next)) traps.add(next);
      }
    }
  }
  return traps;
}
