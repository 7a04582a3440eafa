import { TILE } from '../../../maze/maze';
import { hasFood } from '../../../rules/world';
import type { Building, Harvest } from './state';

/** A second's growing. An empty planter waters itself from the stock and starts again. */
export function tendPlanter(game: Harvest, planter: Building): void {
  const { water, growSeconds } = game.tuning.planter;
  const { tile } = planter;
  if (planter.progress > 0) {
    if (--planter.progress > 0) return;
    game.food[tile] = TILE.pumpkin;
    game.tally.pumpkinsGrown++;
    game.events.push({ type: 'pumpkin-grown', tile });
  } else if (!hasFood(game, tile) && game.stock.water >= water) {
    game.stock.water -= water;
    planter.progress = growSeconds;
  }
}
