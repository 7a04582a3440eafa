import { checkMaze } from './check';
import type { Maze } from './maze';
import type { Problem } from './problem';

/** Mazes in order, played as a campaign with a night in each. */
export interface Pack {
  readonly name: string;
  readonly author?: string;
  readonly mazes: readonly Maze[];
}

/** A replay holds the whole pack, and has to be quick to check. */
export const PACK_LIMITS = { mazes: 30, tiles: 1_000_000 } as const;

/** Which limit those mazes are over, if any. */
export function excessOf(mazes: readonly Maze[]): Problem | undefined {
  if (mazes.length > PACK_LIMITS.mazes)
    return { key: 'problem.packTooLong', values: { limit: PACK_LIMITS.mazes } };
  if (mazes.reduce((sum, { tiles }) => sum + tiles.length, 0) > PACK_LIMITS.tiles)
    return { key: 'problem.packTooBig', values: { limit: PACK_LIMITS.tiles } };
  return undefined;
}

/** Everything that keeps a pack from being played. Empty for a valid one. */
export function checkPack({ mazes }: Pack): Problem[] {
  if (mazes.length === 0) return [{ key: 'problem.packEmpty' }];
  return mazes.flatMap((maze, i) =>
    checkMaze(maze).map((problem) => ({ ...problem, night: i + 1 })),
  );
}
