/** Lanterns, and the light that they and the beacons give. Ghosts dread it. */
import type { Tile } from '../../../maze/maze';
import { STEPS_PER_TILE } from '../../../rules/units';
import { burningBeacons } from './hearths';
import { parcelsAround, rimOf } from './parcels';
import { raidersNear } from './raiders';
import type { Building, Harvest } from './state';
import { boosted } from './upgrades';

export function isBurning({ kind, progress }: Building): boolean {
  return kind === 'lantern' && progress > 0;
}

/** Brightest in the middle, so that a ghost caught in it is led out. A sign of -1 takes it away. */
export function castLight(game: Harvest, tile: Tile, radius: number, sign: 1 | -1): void {
  for (const [parcel, squared] of parcelsAround(game.land.maze, tile, radius)) {
    game.dread[parcel]! += sign * (rimOf(radius) + 1 - squared);
  }
}

/** In parcels. */
export function lanternRadius(game: Harvest): number {
  return boosted(game, 'mirrors', game.tuning.lantern.radius);
}

/** All of it afresh. */
export function relight(game: Harvest): void {
  game.dread.fill(0);
  for (const { tile } of game.buildings.filter(isBurning))
    castLight(game, tile, lanternRadius(game), 1);
  for (const tile of burningBeacons(game)) castLight(game, tile, game.tuning.beacon.lightRadius, 1);
}

/** The seconds of burning that raiders at the edge of its light cost a lantern, each second. */
function draughtOn(game: Harvest, { tile }: Building): number {
  if (!game.raid) return 0;
  const { draught, draughtRadius } = game.tuning.raids!;
  const range = (lanternRadius(game) + draughtRadius) * STEPS_PER_TILE;
  return draught * raidersNear(game, tile, range).length;
}

/** A second's burning. It takes gas from the stock as it needs it, and relights by itself. */
export function burnLantern(game: Harvest, lantern: Building): void {
  const secondsPerGas = boosted(game, 'mirrors', game.tuning.lantern.secondsPerGas);
  const wasBurning = isBurning(lantern);
  if (wasBurning) lantern.progress = Math.max(0, lantern.progress - 1 - draughtOn(game, lantern));
  if (lantern.progress === 0 && game.stock.gas > 0) {
    game.stock.gas--;
    lantern.progress = secondsPerGas;
  }
  if (isBurning(lantern) === wasBurning) return;
  castLight(game, lantern.tile, lanternRadius(game), wasBurning ? -1 : 1);
  game.events.push({ type: wasBurning ? 'lantern-out' : 'lantern-lit', tile: lantern.tile });
}
