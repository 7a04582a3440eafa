/** What a stand-in player sees of rings: the laps that its line will reach round, and where others begin. */
import type { Lures, Task } from '../../bot/senses';
import { blocksOf, type Block } from '../../maze/blocks';
import { DIRECTIONS } from '../../maze/direction';
import { beside } from '../../maze/loops';
import type { Point, Tile } from '../../maze/maze';
import { centreOf, tileAhead } from '../../rules/movement';
import { squaredDistance } from '../../rules/targets';
import type { Tenths } from '../../rules/units';
import type { Hero } from '../../rules/world';
import { flashReachOf } from './flash';
import { lapsOf, restOf } from './laps';
import { blocksWithinReach, darkBlocks } from './light';
import { reachOf, stepBetween, wispsLedBy } from './paths';
import type { Rings } from './state';

export function lureRound(self: Rings, lures: Lures, hero: Hero): void {
  lures.rounds = () => ({
    laps: lapsOf(self, hero.seat, 0, tilesOnward(self, hero)).map((lap) => ({
      rest: restOf(lap),
      length: lap.loop.length,
      blocks: lap.blocks.length,
      isPrized: lap.blocks.some((block) => lures.task?.prizes.includes(block)),
    })),
    rims: blocksWithinReach(self, hero).flatMap(({ rim }) => rim),
  });
}

/** The task of ringing any one of those blocks, by those that the hero's line will reach round if any. */
export function taskOfRinging(self: Rings, { seat }: Hero, blocks: readonly Block[]): Task {
  const reach = reachOf(self, wispsLedBy(self, seat));
  const prizes = blocks.filter(({ rim }) => rim.length <= reach);
  const longest = blocks.reduce((most, { rim }) => Math.max(most, rim.length), 0);
  return { prizes, goals: [], takes: longest };
}

/** The dark blocks whose own ring's flash would get to that place, or within `girth` of it. */
export function blocksCovering(self: Rings, at: Point, girth: Tenths = 0): Block[] {
  const { maze } = self.world.board;
  return darkBlocks(self).filter(({ rim }) => {
    const reach = flashReachOf(self.tuning, rim) + girth;
    return rim.some((tile) => squaredDistance(centreOf(maze, tile), at) <= reach ** 2);
  });
}

/** To the tile that it is heading for. One who allows for a slow screen steers from a tile farther on. */
function tilesOnward({ world: { board }, state }: Rings, hero: Hero): Tile[] {
  const blocks = blocksOf(board);
  const [last, ahead] = [state.paths[hero.seat]!.tiles.at(-1), tileAhead(board.maze, hero)];
  if (last === undefined || last === ahead) return [];
  const isStep = (from: Tile, to: Tile): boolean => stepBetween(blocks, from, to) !== undefined;
  const between = DIRECTIONS.map((dir) => beside(blocks.width, last, dir)).find(
    (tile) => isStep(last, tile) && isStep(tile, ahead),
  );
  return between === undefined ? [ahead] : [between, ahead];
}
