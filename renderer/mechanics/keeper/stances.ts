/** What any keeper can do. Each one's own mechanic chooses among these. */
import type { Block } from '../../maze/blocks';
import { pointAt, type Point, type Tile } from '../../maze/maze';
import { pick } from '../../maze/random';
import { centreOf, stop } from '../../rules/movement';
import { nearestHero, squaredDistance } from '../../rules/targets';
import { seconds, STEPS_PER_TILE, type Ticks } from '../../rules/units';
import type { Hero, World } from '../../rules/world';
import { within } from './attacks';
import { MOST_STRIKES, type Keeper, type KeeperPhase, type Stance } from './state';
import { MOST_TILES_STRUCK } from './strikes';

/** A hunt begins with this long of getting up, so that nobody is caught for having been near. */
export const RISING_TICKS = seconds(0.6);

/** Of a list by phase, whose last holds from there on. */
export function inThisPhase<T>({ state }: Keeper, byPhase: readonly T[]): T {
  return byPhase[Math.min(state.phase, byPhase.length - 1)]!;
}

export function phaseOf(self: Keeper): KeeperPhase {
  return inThisPhase(self, self.tuning.phases);
}

export function placeOf({ state: { body } }: Keeper): Point {
  return { x: body.x, y: body.y };
}

export function takeStance(self: Keeper, stance: Stance, ticks: Ticks): void {
  const { world, state } = self;
  Object.assign(state, { stance, since: world.clock, until: world.clock + ticks });
  stop(state.body);
  world.events.push({ type: 'keeper-moved', stance, at: placeOf(self) });
}

export function isDeadly({ world, state }: Keeper): boolean {
  return state.stance === 'hunting' && world.clock - state.since >= RISING_TICKS;
}

/** In a straight line, over or under whatever is in the way. */
export function travelTo(self: Keeper, to: Point, ticks: Ticks): void {
  Object.assign(self.state, { from: placeOf(self), to: { x: to.x, y: to.y } });
  takeStance(self, 'travelling', ticks);
}

/** To a tile of the lanes, which is marked meanwhile and struck as it arrives. */
export function dropOnto(self: Keeper, tile: Tile, moves = 1): void {
  const { maze, lanes } = self.world.board;
  travelTo(self, centreOf(maze, tile), self.tuning.warnTicks);
  warnOf(self, within(lanes, [tile], moves));
}

export function warnOf(self: Keeper, tiles: readonly Tile[]): void {
  const { world, tuning, state } = self;
  if (state.strikes.length === MOST_STRIKES) return;
  state.strikes.push({
    tiles: [...new Set(tiles)].slice(0, MOST_TILES_STRUCK),
    burnsAt: world.clock + tuning.warnTicks,
  });
  world.events.push({ type: 'keeper-warned', at: placeOf(self) });
}

/** The nearest who can be caught, or else any. */
export function preyOf({ world, state }: Keeper): Hero {
  return nearestHero(world, state.body) ?? pick(world.random, world.heroes);
}

/** In tenths: the middle of the box round it. */
export function middleOfBlock({ board: { maze } }: World, { tiles }: Block): Point {
  const points = tiles.map((tile) => pointAt(maze, tile));
  const middle = (of: number[]): number =>
    ((Math.min(...of) + Math.max(...of)) * STEPS_PER_TILE) / 2;
  return { x: middle(points.map(({ x }) => x)), y: middle(points.map(({ y }) => y)) };
}

/** Of those tiles, of which there has to be one. */
export function nearestTile({ board: { maze } }: World, tiles: readonly Tile[], to: Point): Tile {
  const distance = (tile: Tile): number => squaredDistance(centreOf(maze, tile), to);
  return tiles.reduce((a, b) => (distance(b) < distance(a) ? b : a));
}

export function nearestFirst(world: World, blocks: readonly Block[], to: Point): Block[] {
  const distance = (block: Block): number => squaredDistance(middleOfBlock(world, block), to);
  return blocks.toSorted((a, b) => distance(a) - distance(b));
}
