/** The mazes that the lobby offers: the arenas, and then the player's own. */
import { checkMaze } from '../../../maze/check';
import type { Maze } from '../../../maze/maze';
import type { Problem } from '../../../maze/problem';
import type { Run } from '../../../play/run';
import type { Store } from '../../../records/store';
import { mazeOf, myMazes } from '../../../workshop/library';
import { ARENAS, faultIn } from '../arenas';

export interface Venue {
  /** `null` if it cannot be read. */
  maze: Maze | null;
  setup: Pick<Run['setup'], 'firstNight' | 'maze'>;
  /** Why it cannot be used. */
  fault?: Problem;
}

export function countVenues(store: Store): number {
  return ARENAS.length + myMazes(store).length;
}

/** One at a time, since a maze has to be unpacked and checked. */
export function venueAt(store: Store, index: number): Venue {
  if (index < ARENAS.length) return { maze: ARENAS[index]!, setup: { firstNight: index + 1 } };
  const own = myMazes(store)[index - ARENAS.length];
  const maze = own && mazeOf(own);
  if (!maze) return { maze: null, setup: {}, fault: { key: 'problem.mazeUnreadable' } };
  return { maze, setup: { maze }, fault: faultIn(maze) ?? checkMaze(maze)[0] };
}
