import { directionTable, reachesGoal } from './direction-table';
import { LIMITS, placeOf, TILE, tilesOfKind, type Maze } from './maze';
import { lanesOf, WALKER } from './moves';
import type { Problem } from './problem';

/** Everything that keeps a maze from being played. Empty for a valid one. */
export function checkMaze(maze: Maze): Problem[] {
  const heroStarts = tilesOfKind(maze, TILE.heroStart);
  const sweets = tilesOfKind(maze, TILE.sweet);
  const ghosts = tilesOfKind(maze, TILE.ghostStart);
  const problems: Problem[] = [];

  if (heroStarts.length === 0) problems.push({ key: 'problem.noHero' });
  if (sweets.length === 0) problems.push({ key: 'problem.noSweet' });
  for (const [key, tiles, limit] of [
    ['problem.tooManyHeroes', heroStarts, LIMITS.heroStarts],
    ['problem.tooManyGhosts', ghosts, LIMITS.ghosts],
  ] as const) {
    const firstExtra = tiles[limit];
    if (firstExtra === undefined) continue;
    problems.push({ key, values: { found: tiles.length, limit }, at: placeOf(maze, firstExtra) });
  }

  // A lone player begins on the first start, so everything has to be within reach of that one.
  const [start] = heroStarts;
  if (start === undefined) return problems;
  const toStart = directionTable(lanesOf(maze, WALKER), [start]);
  for (const [key, tiles] of [
    ['problem.sweetCutOff', sweets],
    ['problem.pumpkinCutOff', tilesOfKind(maze, TILE.pumpkin)],
  ] as const) {
    for (const tile of tiles) {
      if (!reachesGoal(toStart, tile)) problems.push({ key, at: placeOf(maze, tile) });
    }
  }
  return problems;
}
