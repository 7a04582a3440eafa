import { TILE } from '../../../maze/maze';
import { sendHome } from '../../../rules/crypt';
import { hasFood, hasPumpkin } from '../../../rules/world';
import { raidersNear } from './raiders';
import type { Building, Harvest } from './state';
import { boosted } from './upgrades';

/** A second's growing. An empty planter waters itself from the stock and starts again. */
export function tendPlanter(game: Harvest, planter: Building): void {
  const { water, growSeconds } = game.tuning.planter;
  const { tile } = planter;
  if (planter.progress > 0) {
    if (--planter.progress > 0) return;
    game.food[tile] = TILE.pumpkin;
    game.tally.pumpkinsGrown++;
    game.events.push({ type: 'pumpkin-grown', tile });
  } else if (game.raid && hasPumpkin(game, tile)) {
    throwPumpkin(game, planter);
  } else if (!hasFood(game, tile) && game.stock.water >= water) {
    game.stock.water -= water;
    planter.progress = growSeconds;
  }
}

/** In tenths. */
function throwRange(game: Harvest): number {
  return boosted(game, 'gourds', game.tuning.raids?.throwRange ?? 0);
}

/** A ripe one is thrown at a raider in range, and sends it home. A giant gourd takes more than one. */
function throwPumpkin(game: Harvest, { tile }: Building): void {
  const struck = raidersNear(game, tile, throwRange(game));
  for (const ghost of struck.slice(0, boosted(game, 'gourds', 1))) {
    game.food[tile] = TILE.floor;
    for (const building of game.buildings)
      if (building.hauntedBy === ghost.index) building.hauntedBy = null;
    game.events.push({ type: 'pumpkin-thrown', tile, to: { x: ghost.x, y: ghost.y } });
    sendHome(game, ghost);
  }
}
