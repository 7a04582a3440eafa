/** What buildings do: their own work once a second, and answering a hero who comes by. */
import { centreOf, tileAt } from '../../../rules/movement';
import { STEPS_PER_TILE, type Tenths } from '../../../rules/units';
import { collect, isExtractor, runExtractor } from './extractors';
import { driveOff } from './haunting';
import { burnLantern } from './light';
import { isWithin, parcelsAround } from './parcels';
import { tendPlanter } from './planters';
import type { Harvest } from './state';
import { boosted } from './upgrades';

export function runBuildings(game: Harvest): void {
  for (const building of game.buildings) {
    if (isExtractor(building)) runExtractor(game, building);
    else if (building.kind === 'planter') tendPlanter(game, building);
    else if (building.kind === 'lantern') burnLantern(game, building);
  }
}

/** For collecting, and for driving off a ghost. */
function reachOf(game: Harvest): Tenths {
  return boosted(game, 'baskets', game.tuning.reach);
}

/** Looks only at the parcels around each hero, so the number of buildings costs nothing. */
export function visitExtractors(game: Harvest): void {
  const { maze } = game.land;
  const reach = reachOf(game);
  for (const hero of game.heroes) {
    if (hero.caughtAt !== null) continue;
    for (const [tile] of parcelsAround(
      maze,
      tileAt(maze, hero),
      Math.ceil(reach / STEPS_PER_TILE),
    )) {
      const building = game.sites.get(tile);
      if (!building || !isExtractor(building) || !isWithin(hero, centreOf(maze, tile), reach))
        continue;
      driveOff(game, hero, building);
      collect(game, hero, building);
    }
  }
}
