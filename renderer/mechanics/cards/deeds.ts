/** What several cards do. */
import * as z from 'zod/mini';
import type { Block } from '../../maze/blocks';
import type { Point, Tile } from '../../maze/maze';
import { bite } from '../../rules/collisions';
import { frighten, frightTicksLeft } from '../../rules/fright';
import { tileAt } from '../../rules/movement';
import { count, listOf, tile } from '../../rules/schema';
import { squaredDistance } from '../../rules/targets';
import type { Tenths, Ticks } from '../../rules/units';
import { isInPlay, type Ghost, type Hero, type World } from '../../rules/world';
import { isInLight } from '../rings/light';
import { RINGS } from '../rings/rings';
import type { Ringing, Rings } from '../rings/state';
import { befriend, lengthOfLine, spendFromTail, takeOver } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';
import type { Card, Held } from './card';
import type { Cards } from './state';

/** Cards search the maze and its ghosts, so a night that has them has no more than this. */
export const MOST_TILES = 2000;
export const MOST_GHOSTS = 16;

/** A memory of tiles, each until a time on the play clock. */
export const spots = z.object({ spots: listOf(z.object({ tile, until: count }), MOST_TILES) });
type Spots = z.infer<typeof spots>;

export const spotsInMaze: Card<unknown, Spots>['memory'] = {
  schema: spots,
  fresh: () => ({ spots: [] }),
  fits: (memory, { plan }) => memory.spots.every((it) => it.tile < plan.maze.tiles.length),
};

export function layOn(
  { world: { clock }, numbers, memory }: Held<{ lastsTicks: Ticks }, Spots>,
  tiles: readonly Tile[],
): void {
  memory.spots = memory.spots.filter((it) => clock < it.until && !tiles.includes(it.tile));
  for (const it of new Set(tiles))
    memory.spots.push({ tile: it, until: clock + numbers.lastsTicks });
}

export function isOnSpot(
  { world: { board, clock }, memory }: Held<unknown, Spots>,
  at: Point,
): boolean {
  const here = tileAt(board.maze, at);
  return memory.spots.some((it) => it.tile === here && clock < it.until);
}

/** The memory of something that lasts a while. */
export const spell = { schema: z.object({ until: count }), fresh: () => ({ until: 0 }) };

/** The memory of a card that acts only once in `everyTicks`. */
export const resting = { schema: z.object({ readyAt: count }), fresh: () => ({ readyAt: 0 }) };

/** Returns whether it was rested. If so, its next rest begins. */
export function wakeUp({
  world,
  numbers,
  memory,
}: Held<{ everyTicks: Ticks }, { readyAt: Ticks }>): boolean {
  if (world.clock < memory.readyAt) return false;
  memory.readyAt = world.clock + numbers.everyTicks;
  return true;
}

/** `undefined` in a night without rings. */
export function askRings<T>(world: World, ask: (rings: Rings) => T): T | undefined {
  const rings = RINGS.in(world);
  return rings && ask(rings);
}

export function isOnHallowedRim(world: World, at: Point): boolean {
  return askRings(world, (rings) => isInLight(rings, at)) ?? false;
}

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
  if (!isInPlay(world)) return;
  if (frightTicksLeft(world) === 0) world.bitesThisFright = 0;
  bite(world, hero, ghost);
  takeOver(WISPS.of(world), hero, 'ghost', ghost.index);
}

/** The same, by a bolt that is seen to come from somewhere. */
export function strike(world: World, hero: Hero, ghost: Ghost, from: Point): void {
  if (!isInPlay(world)) return;
  world.events.push({ type: 'bolt-struck', from: pointOf(from), at: pointOf(ghost) });
  smite(world, hero, ghost);
}

/** Frightens the ghosts near a place. A fright that is on already is never cut short. */
export function dazzle(world: World, at: Point, reach: Tenths, ticks: Ticks): void {
  const dazzled = ghostsWithin(world, at, reach);
  if (dazzled.length === 0) return;
  if (frightTicksLeft(world) === 0) world.bitesThisFright = 0;
  world.frightEndsAt = Math.max(world.frightEndsAt, world.clock + ticks);
  for (const ghost of dazzled) frighten(world, ghost);
}

/** Whether a ring runs along that block without shutting it in. */
export function isBeside(
  { loop, blocks }: Pick<Ringing, 'loop' | 'blocks'>,
  block: Block,
): boolean {
  return !blocks.includes(block) && block.rim.some((it) => loop.includes(it));
}

/** One or more, from the tail of the hero's line. */
export function spend(world: World, hero: Hero, wisps: number): void {
  const spent = spendFromTail(WISPS.of(world), hero, wisps);
  world.events.push({ type: 'wisps-spent', seat: hero.seat, at: pointOf(hero), spent });
}

export function raiseShield(world: World, hero: Hero): void {
  hero.isTough = true;
  world.events.push({ type: 'shield-raised', seat: hero.seat, at: pointOf(hero) });
}

/** New wisps, straight into the hero's line. */
export function conjure({ world, tuning }: Cards, hero: Hero, wanted: number): void {
  const self = WISPS.of(world);
  const { wisps } = self.state;
  for (let made = 0; made < wanted && wisps.length < tuning.mostWisps; made++) {
    wisps.push({ ...pointOf(hero), state: 'asleep' });
    befriend(self, hero, wisps.length - 1, 'wisp-woke');
  }
}
