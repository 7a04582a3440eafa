/** The camp and the beacons that burn. Heroes travel between these, and couriers deliver to them. */
import type { Tile } from '../../../maze/maze';
import { centreOf, putOn, stop } from '../../../rules/movement';
import { SAFE_TICKS } from '../../../rules/tuning';
import type { Hero } from '../../../rules/world';
import { isWithin } from './parcels';
import type { Harvest } from './state';

/** The last beacon gives no light until its fire has caught. */
export function burningBeacons({ lit, finale }: Harvest): Tile[] {
  return finale ? lit.slice(0, -1) : lit;
}

/** The camp first. */
export function hearthsOf(game: Harvest): Tile[] {
  return [game.board.heroStarts[0]!, ...burningBeacons(game)];
}

export function hearthUnder(game: Harvest, hero: Hero): Tile | undefined {
  const range = game.tuning.market?.travel.range;
  if (range === undefined) return undefined;
  return hearthsOf(game).find((tile) => isWithin(hero, centreOf(game.land.maze, tile), range));
}

/** All go together, since they share a screen. */
export function travel(game: Harvest, tile: Tile): void {
  for (const hero of game.heroes) {
    stop(hero);
    putOn(hero, game.land.maze, tile);
    hero.safeUntil = Math.max(hero.safeUntil, game.clock + SAFE_TICKS / 2);
  }
  game.events.push({ type: 'travelled', tile });
}
