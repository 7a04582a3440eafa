/** A hero is caught on the very spot where its catcher stands. At a death it is thrown clear, so that both are seen. */
import { DX, DY } from '../maze/direction';
import type { Point } from '../maze/maze';
import { boxesOverlap, isHarmless } from '../rules/collisions';
import type { Actor, Ghost, Hero, World } from '../rules/world';
import { inTiles } from './frame';

/** In tiles: how far it is thrown, and how near the maze's edge it may land. */
const THROW = { length: 1.9, margin: 1 };

function hasStoppedPlay({ phase, phaseStartedAt }: World, { caughtAt }: Hero): boolean {
  return phase === 'death' && caughtAt === phaseStartedAt;
}

/** Nothing moves during a death, so whoever made the catch is still touching. */
export function isCulprit(world: World, ghost: Ghost): boolean {
  return (
    !ghost.frightened &&
    !isHarmless(ghost) &&
    world.heroes.some(
      (hero) => hasStoppedPlay(world, hero) && boxesOverlap(world.board.maze, hero, ghost),
    )
  );
}

/** In tiles: away from whoever touches it or else backwards, and aside where that would be out of the maze. */
export function throwOf(world: World, hero: Hero, others: readonly (Actor | null)[]): Point {
  if (!hasStoppedPlay(world, hero)) return { x: 0, y: 0 };
  const { maze } = world.board;
  const { length, margin } = THROW;
  const culprit =
    world.ghosts.find((ghost) => isCulprit(world, ghost) && boxesOverlap(maze, hero, ghost)) ??
    others.find((it) => it && boxesOverlap(maze, hero, it));
  const gap = culprit ? Math.hypot(hero.x - culprit.x, hero.y - culprit.y) : 0;
  const [x, y] =
    culprit && gap > 0
      ? [(hero.x - culprit.x) / gap, (hero.y - culprit.y) / gap]
      : [-DX[hero.dir], -DY[hero.dir]];
  const away = { x: x * length, y: y * length };
  const from = inTiles(hero);
  const landsInside = (by: Point): boolean => {
    const to = { x: from.x + by.x, y: from.y + by.y };
    return Math.min(to.x, to.y, maze.width - to.x, maze.height - to.y) >= margin;
  };
  return [away, { x: -away.y, y: away.x }, { x: away.y, y: -away.x }].find(landsInside) ?? away;
}
