/** What several cards do. */
import type { Point } from '../../../../maze/maze';
import { bite } from '../../../../rules/collisions';
import { frightTicksLeft } from '../../../../rules/fright';
import { befriend } from '../../../../rules/nights/wisps/lines';
import { freeAll } from '../../../../rules/nights/wisps/theft';
import { squaredDistance } from '../../../../rules/targets';
import type { Tenths } from '../../../../rules/units';
import type { Ghost, Hero } from '../../../../rules/world';
import type { Endless } from '../state';

/** Cards that feed one another could otherwise make wisps for ever. */
const MOST_WISPS_A_NIGHT = 160;

export const placeOf = ({ x, y }: Point): Point => ({ x, y });

export function isWithin(a: Point, b: Point, reach: Tenths): boolean {
  return squaredDistance(a, b) <= reach ** 2;
}

export function heroesInPlay({ heroes }: Endless): Hero[] {
  return heroes.filter(({ caughtAt }) => caughtAt === null);
}

export function ghostsWithin({ ghosts }: Endless, at: Point, reach: Tenths): Ghost[] {
  return ghosts.filter((ghost) => ghost.state === 'roaming' && isWithin(ghost, at, reach));
}

/** A bite from afar. With no fright on, it is worth what a first bite is. */
export function smite(game: Endless, hero: Hero, ghost: Ghost): void {
  if (frightTicksLeft(game) === 0) game.bitesThisFright = 0;
  bite(game, hero, ghost);
  freeAll(game, hero, ghost.index);
}

/** New wisps, straight into the hero's line. */
export function conjure(game: Endless, hero: Hero, count: number): void {
  for (let made = 0; made < count && game.wisps.length < MOST_WISPS_A_NIGHT; made++) {
    game.wisps.push({ ...placeOf(hero), state: 'asleep' });
    befriend(game, hero, game.wisps.length - 1, 'wisp-woke');
  }
}
