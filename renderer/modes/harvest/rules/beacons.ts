/** A beacon is lit by walking up to it with enough. Any will do next: the price goes by the count. */
import type { Tile } from '../../../maze/maze';
import { startFright } from '../../../rules/fright';
import { award } from '../../../rules/score';
import type { Hero } from '../../../rules/world';
import { wakeCrypts } from './crypts';
import { probe } from './deposits';
import { beginFinale } from './finale';
import { recordChange } from './history';
import { RESOURCES, tableOf, type Resource } from './kinds';
import { relight } from './light';
import { heroWithin } from './parcels';
import { raidWorks } from './raids';
import type { Harvest } from './state';
import { pay } from './stock';

interface Need {
  has: number;
  needs: number;
  /** Collected from the deep layer all night, spent or not. */
  hasDeep: number;
  needsDeep: number;
}

export function unlitBeacons({ land, lit }: Harvest): Tile[] {
  return land.beacons.filter((tile) => !lit.includes(tile));
}

/** `null` once all are lit. */
export function nextBeaconNeeds(game: Harvest): Record<Resource, Need> | null {
  const cost = game.tuning.beaconCosts[game.lit.length];
  if (!cost) return null;
  return tableOf(RESOURCES, (resource) => ({
    has: game.stock[resource],
    needs: cost.goods[resource],
    hasDeep: game.tally.collected[`${resource}-deep`],
    needsDeep: cost.deep,
  }));
}

export function canLightBeacon(game: Harvest): boolean {
  const needs = nextBeaconNeeds(game);
  const isMet = (need: Need): boolean => need.has >= need.needs && need.hasDeep >= need.needsDeep;
  return needs !== null && Object.values(needs).every(isMet);
}

export function lightBeaconsInReach(game: Harvest): void {
  for (const tile of unlitBeacons(game)) {
    const hero = heroWithin(game, tile, game.tuning.reach);
    if (hero && canLightBeacon(game)) light(game, hero, tile);
  }
}

/** The flare shows the land around and routs the ghosts, which gives the hero a way back out. */
function light(game: Harvest, hero: Hero, tile: Tile): void {
  const { tuning } = game;
  recordChange(game);
  pay(game.stock, tuning.beaconCosts[game.lit.length]!.goods);
  const lit = game.lit.push(tile);
  recordChange(game);
  const points = lit * tuning.points.beacon;
  award(game, hero, points);
  game.lives += tuning.livesPerBeacon;
  game.events.push({ type: 'beacon-lit', seat: hero.seat, tile, lit, points });
  if (tuning.finale && lit === game.land.beacons.length) beginFinale(game);
  relight(game);
  probe(game, tile, tuning.beacon.probeRadius);
  startFright(game);
  wakeCrypts(game, tuning.cryptsPerBeacon);
  if (!game.finale) raidWorks(game);
}
