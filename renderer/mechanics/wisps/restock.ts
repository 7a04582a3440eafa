import { landmarks } from '../../maze/landmarks';
import { TILE } from '../../maze/maze';
import { foodOn, layFood } from '../../rules/pickups';
import type { World } from '../../rules/world';
import { bedsTaken, countSaved, sleepingWispAt } from './lines';
import type { Wisps } from './state';
import { WISPS } from './wisps';

export function countAbout(self: Wisps): number {
  return self.state.wisps.length - countSaved(self);
}

/** The sweets and pumpkins grow back, and there are as many new wisps as have been saved. */
export function restock(world: World): void {
  const wisps = WISPS.in(world);
  if (wisps) sowAgain(wisps);
  [...world.board.maze.tiles].forEach((mark, tile) => layFood(world, tile, foodOn(mark)));
}

function sowAgain(self: Wisps): void {
  const { world, state } = self;
  const [beds, taken] = [landmarks(world.board.maze, TILE.wisp), bedsTaken(self)];
  const room = Math.max(0, beds.length - countAbout(self));
  const free = beds.filter((tile) => !taken.has(tile)).slice(0, room);
  state.wisps.push(...free.map((tile) => sleepingWispAt(world, tile)));
}
