/** What several cards do. */
import * as z from 'zod/mini';
import type { Point } from '../../maze/maze';
import { bite } from '../../rules/collisions';
import { frightTicksLeft } from '../../rules/fright';
import { count, listOf, tile } from '../../rules/schema';
import { squaredDistance } from '../../rules/targets';
import type { Tenths } from '../../rules/units';
import type { Ghost, Hero, World } from '../../rules/world';
import { befriend, lengthOfLine, takeOver } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';

/** Cards that feed one another could otherwise make wisps for ever. */
const MOST_WISPS_A_NIGHT = 160;
/** More than a maze that does not scroll has tiles. */
const MOST_SPOTS = 2000;

/** A memory of tiles, each until a time on the play clock. */
export const spots = z.object({ spots: listOf(z.object({ tile, until: count }), MOST_SPOTS) });

export const pointOf = ({ x, y }: Point): Point => ({ x, y });

export function isWithin(a: Point, b: Point, reach: Tenths): boolean {
  return squaredDistance(a, b) <= reach ** 2;
}

export function heroesInPlay({ heroes }: World): Hero[] {
  return heroes.filter(({ caughtAt }) => caughtAt === null);
}

export function ghostsWithin({ ghosts }: World, at: Point, reach: Tenths): Ghost[] {
  return ghosts.filter((ghost) => ghost.state === 'roaming' && isWithin(ghost, at, reach));
}

/** A percentage that grows with a hero's line. */
export function byLine(
  world: World,
  { seat }: Hero,
  { percentPerWisp, mostPercent }: Record<'percentPerWisp' | 'mostPercent', number>,
): number {
  return Math.min(mostPercent, percentPerWisp * lengthOfLine(WISPS.of(world), seat));
}

/** A bite from afar. With no fright on, it is worth what a first bite is. */
export function smite(world: World, hero: Hero, ghost: Ghost): void {
  if (frightTicksLeft(world) === 0) world.bitesThisFright = 0;
  bite(world, hero, ghost);
  takeOver(WISPS.of(world), hero, 'ghost', ghost.index);
}

/** New wisps, straight into the hero's line. */
export function conjure(world: World, hero: Hero, wanted: number): void {
  const self = WISPS.of(world);
  const { wisps } = self.state;
  for (let made = 0; made < wanted && wisps.length < MOST_WISPS_A_NIGHT; made++) {
    wisps.push({ ...pointOf(hero), state: 'asleep' });
    befriend(self, hero, wisps.length - 1, 'wisp-woke');
  }
}
