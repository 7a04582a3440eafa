/** The objective of having every block that holds a shrine lit at one time. */
import * as z from 'zod/mini';
import { blockAt, blocksOf, type Block } from '../../maze/blocks';
import { boardOf, type Board } from '../../maze/board';
import { landmarks } from '../../maze/landmarks';
import { TILE, type Maze, type Tile } from '../../maze/maze';
import { waysRound } from '../../maze/ways-round';
import { defineMechanic } from '../../rules/mechanic';
import { points } from '../../rules/schema';
import { awardTo } from '../../rules/score';
import type { World } from '../../rules/world';
import { lightOf, stillPays } from '../rings/light';
import { taskOfRinging } from '../rings/luring';
import { RINGS } from '../rings/rings';
import { SPARE_WISPS } from '../spare-wisps/spare-wisps';

declare module '../../rules/events' {
  interface EventsByRules {
    shrines: /** `left` are the blocks still to be lit. */
    { type: 'shrine-lit'; tile: Tile; left: number; points: number };
  }
}

export const SHRINES = defineMechanic({
  id: 'shrines',
  tiles: [TILE.shrine],
  needs: [RINGS, SPARE_WISPS],
  tuning: z.object({ points }),
  usual: { points: 500 },
  on: {
    afterMoves({ world, tuning }) {
      for (const ring of world.events.filter((it) => it.type === 'ring-closed'))
        for (const [block, tile] of shrinesOf(world.board)) {
          if (!ring.blocks.includes(block.tiles[0]!)) continue;
          const worth = stillPays(RINGS.of(world), block) ? tuning.points : 0;
          awardTo(world, ring.seat, worth);
          const left = darkShrines(world).length;
          world.events.push({ type: 'shrine-lit', tile, left, points: worth });
        }
    },
    isMet: ({ world }) => darkShrines(world).length === 0,

    lure({ world }, lures, hero) {
      lures.task = taskOfRinging(RINGS.of(world), hero, darkShrines(world));
    },
  },
  snapshot: ({ world }) => ({ shrines: darkShrines(world).length }),
});

/** A board is replaced and never altered. */
const found = new WeakMap<Board, Map<Block, Tile>>();

/** By block: its first. One in a wall that nobody can go round is only an ornament. */
export function shrinesOf(board: Board): Map<Block, Tile> {
  let shrines = found.get(board);
  if (shrines) return shrines;
  found.set(board, (shrines = new Map()));
  for (const tile of landmarks(board.maze, TILE.shrine)) {
    const block = blockAt(blocksOf(board), tile);
    if (block && !shrines.has(block)) shrines.set(block, tile);
  }
  return shrines;
}

/** In tiles: the longest of the shortest ways round them. 0 with none. */
export function longestRingCalledFor(maze: Maze): number {
  if (landmarks(maze, TILE.shrine).length === 0) return 0;
  const board = boardOf(maze);
  const [shrines, { all }] = [shrinesOf(board), blocksOf(board)];
  return waysRound(board).reduce(
    (most, way, place) => (way && shrines.has(all[place]!) ? Math.max(most, way.length) : most),
    0,
  );
}

export function darkShrines(world: World): Block[] {
  const { blocks: lit } = lightOf(RINGS.of(world));
  return [...shrinesOf(world.board).keys()].filter((block) => !lit.has(block));
}
