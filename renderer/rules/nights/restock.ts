import { tileAt } from '../movement';
import { foodOn, layFood } from '../pickups';
import { landmarksOf } from './landmarks';
import type { Nights, Wisp } from './state';
import { sleepingWispAt } from './wisps/wisps';

export function wispsAbout({ wisps }: Nights): Wisp[] {
  return wisps.filter(({ state }) => state !== 'saved');
}

/** The sweets and pumpkins grow back, and there are as many new wisps as have been saved. */
export function restock(game: Nights): void {
  const { maze } = game.board;
  const { beds } = landmarksOf(maze);
  const about = wispsAbout(game);
  const taken = new Set(
    about.filter(({ state }) => state === 'asleep').map((it) => tileAt(maze, it)),
  );
  const room = Math.max(0, beds.length - about.length);
  const free = beds.filter((tile) => !taken.has(tile)).slice(0, room);
  game.wisps.push(...free.map((tile) => sleepingWispAt(game, tile)));
  [...maze.tiles].forEach((mark, tile) => layFood(game, tile, foodOn(mark)));
}
