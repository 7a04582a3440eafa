/** What an agent is shown each tick. */
import { isFlat, rowsOf } from '../../renderer/formats/tile-table';
import { TILE, type Maze, type TileKind } from '../../renderer/maze/maze';
import type { Engine } from '../../renderer/rules/engine';
import { foodOn } from '../../renderer/rules/pickups';
import type { Snapshot } from '../../renderer/rules/snapshot';
import type { World } from '../../renderer/rules/world';

interface Question extends Snapshot {
  offer?: string[];
  tiles?: string[];
  heights?: string[];
}

/** For one game. It remembers the rows that it has shown, and leaves them out until they change. */
export function createQuestioner(engine: Engine): (game: World) => Question {
  let seen: { maze: Maze; food: TileKind[]; tiles: string } | undefined;
  return (game) => {
    const { offer, ...snapshot }: Question = engine.snapshot(game);
    const question: Question = offer?.length ? { ...snapshot, offer } : snapshot;
    const { food } = game;
    const { maze } = game.board;
    const last = seen;
    if (maze === last?.maze && food.every((it, tile) => it === last.food[tile])) return question;

    seen = { maze, food: [...food], tiles: tilesWithFood(maze, food) };
    if (seen.tiles !== last?.tiles || maze.width !== last.maze.width)
      question.tiles = rowsOf(seen.tiles, maze.width);
    if (maze.heights !== last?.maze.heights && !(isFlat(maze) && isFlat(last?.maze ?? maze)))
      question.heights = rowsOf(maze.heights, maze.width);
    return question;
  };
}

/** Food may have been laid where the maze has none. */
function tilesWithFood({ tiles }: Maze, food: readonly TileKind[]): string {
  return food
    .map((it, tile) => (it === TILE.floor && foodOn(tiles[tile]!) === it ? tiles[tile] : it))
    .join('');
}
