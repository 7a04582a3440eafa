/** Crypts sleep until the beacons wake them. A sleeping crypt's ghosts are not yet in the game. */
import { redirect } from '../../../maze/direction-table';
import type { Tile } from '../../../maze/maze';
import { ghostAt } from '../../../rules/ghost';
import { occupy } from '../../../rules/occupancy';
import type { Harvest } from './state';

export function awakeCrypts({ land, tuning, ghosts }: Harvest): Tile[] {
  return land.crypts.slice(0, ghosts.length / tuning.ghostsPerCrypt);
}

export function cryptOf({ land, tuning }: Harvest, ghost: number): Tile {
  return land.crypts[Math.floor(ghost / tuning.ghostsPerCrypt)]!;
}

export function wakeCrypts(game: Harvest, count: number): void {
  const awake = awakeCrypts(game).length;
  for (const tile of game.land.crypts.slice(awake, awake + count)) {
    for (let i = 0; i < game.tuning.ghostsPerCrypt; i++) {
      const ghost = ghostAt(game, tile, game.ghosts.length);
      game.ghosts.push(ghost);
      game.agendas.push({ mood: 'strolling', tile, until: game.clock });
      occupy(game.occupancy.ghosts, ghost.index, ghost);
    }
    game.events.push({ type: 'crypt-woke', tile });
  }
  pointWayHome(game);
}

/** Eyes go to the nearest crypt that is awake. */
export function pointWayHome(game: Harvest): void {
  redirect(game.board.wayHome, game.board.cryptLanes, awakeCrypts(game));
}
