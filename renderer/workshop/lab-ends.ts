import { costsFrom } from '../maze/direction-table';
import { pointAt, scrolls, TILE, type Maze, type Tile } from '../maze/maze';
import { canStandOn, lanesOf, WALKER } from '../maze/moves';

/** In tiles either side of the start: what the lab is sure to show of a maze that scrolls. */
const IN_SIGHT = { x: 11, y: 6 };

/** The search that the lab opens with: the longest walk in sight. `null` with nowhere to stand. */
export function firstEnds(maze: Maze): { start: Tile; goal: Tile } | null {
  const ground = Array.from(maze.tiles, (_, tile) => tile).filter((tile) =>
    canStandOn(maze, tile, WALKER),
  );
  const firstOf = (kind: string): Tile | undefined =>
    ground.find((tile) => maze.tiles[tile] === kind);
  // A sweet is less likely than bare floor to be sealed off.
  const start = firstOf(TILE.heroStart) ?? firstOf(TILE.sweet) ?? ground[0];
  if (start === undefined) return null;

  const from = pointAt(maze, start);
  const isInSight = (tile: Tile): boolean => {
    const { x, y } = pointAt(maze, tile);
    return Math.abs(x - from.x) <= IN_SIGHT.x && Math.abs(y - from.y) <= IN_SIGHT.y;
  };
  const walks = costsFrom(lanesOf(maze, WALKER), [start]);
  const goals = scrolls(maze) ? ground.filter(isInSight) : ground;
  return { start, goal: goals.reduce((a, b) => (walks[b]! > walks[a]! ? b : a), start) };
}
