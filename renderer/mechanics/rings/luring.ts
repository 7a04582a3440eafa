/** What a stand-in player sees of rings: the laps that its line will reach round, and where others begin. */
import type { Lures } from '../../bot/senses';
import { blocksOf } from '../../maze/blocks';
import { DIRECTIONS } from '../../maze/direction';
import { beside } from '../../maze/loops';
import type { Tile } from '../../maze/maze';
import { tileAhead } from '../../rules/movement';
import type { Hero } from '../../rules/world';
import { lapsOf, restOf } from './laps';
import { blocksWithinReach } from './light';
import { stepBetween } from './paths';
import type { Rings } from './state';

export function lureRound(self: Rings, lures: Lures, hero: Hero): void {
  lures.rounds = () => ({
    laps: lapsOf(self, hero.seat, 0, tilesOnward(self, hero)).map((lap) => ({
      rest: restOf(lap),
      length: lap.loop.length,
      blocks: lap.blocks.length,
    })),
    rims: blocksWithinReach(self, hero).flatMap(({ rim }) => rim),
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
