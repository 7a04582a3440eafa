/** Where the gloom's edge is, and how fast it comes on. */
import type { Board } from '../../maze/board';
import { costsFrom } from '../../maze/direction-table';
import { landmarks } from '../../maze/landmarks';
import { TILE, type Point } from '../../maze/maze';
import { tileAt } from '../../rules/movement';
import { shareOfHeroSpeed } from '../../rules/travel';
import { STEPS_PER_TILE, STRIDE } from '../../rules/units';
import type { Gloom } from './state';

/** How far it has come is measured as speed is added up. This is one tile of it. */
export const PER_TILE = STRIDE * STEPS_PER_TILE;

/** A board is replaced and never altered. */
const found = new WeakMap<Board, Int32Array>();

/** By tile: how far the gloom has to come to it, in movement points. Negative where it never does. */
export function depthsOf(board: Board): Int32Array {
  let depths = found.get(board);
  if (!depths)
    found.set(board, (depths = costsFrom(board.lanes, landmarks(board.maze, TILE.gloom))));
  return depths;
}

/** In tiles, and not always whole ones. */
export function frontOf({ state: { front } }: Gloom): number {
  return front / PER_TILE;
}

export function depthOf({ world: { board } }: Gloom, at: Point): number {
  return depthsOf(board)[tileAt(board.maze, at)]!;
}

/** Of a hero's speed. */
export function hungerOf(self: Gloom): number {
  const { leastPercent: least, mostPercent: most, quickensTicks } = self.tuning;
  const waited = Math.floor(self.state.hungerTicks / quickensTicks);
  return Math.min(most, least + Math.max(waited, Math.floor((most - least) * strayOf(self))));
}

/** The share of the tether that has been used. */
function strayOf(self: Gloom): number {
  const { tether } = self.tuning;
  return tether ? Math.max(0, hindmostOf(self) - depthOfRefuge(self)) / tether.tiles : 0;
}

export function depthOfRefuge({ world, state: { refuge } }: Gloom): number {
  return refuge === null ? 0 : depthsOf(world.board)[refuge]!;
}

export function hindmostOf(self: Gloom): number {
  return Math.min(...self.world.heroes.map((hero) => depthOf(self, hero)));
}

/** It is never left so far behind that it can be forgotten. */
export function pour(self: Gloom): void {
  const { mostLead, mostPercent, tether } = self.tuning;
  const isFarBehind = hindmostOf(self) - frontOf(self) > mostLead * (1 - strayOf(self));
  self.state.hungerTicks++;
  const hunger = isFarBehind ? (tether?.percent ?? mostPercent) : hungerOf(self);
  self.state.front += shareOfHeroSpeed(self.world, hunger);
}
