/** Lanterns, and the light that they and the beacons give. Ghosts dread it. */
import type { Tile } from '../../../maze/maze';
import { parcelsAround, rimOf } from './parcels';
import type { Building, Harvest } from './state';

export function isBurning({ kind, progress }: Building): boolean {
  return kind === 'lantern' && progress > 0;
}

/** Brightest in the middle, so that a ghost caught in it is led out. A sign of -1 takes it away. */
export function castLight(game: Harvest, tile: Tile, radius: number, sign: 1 | -1): void {
  for (const [parcel, squared] of parcelsAround(game.land.maze, tile, radius)) {
    game.dread[parcel]! += sign * (rimOf(radius) + 1 - squared);
  }
}

/** A second's burning. It takes gas from the stock as it needs it, and relights by itself. */
export function burnLantern(game: Harvest, lantern: Building): void {
  const { radius, secondsPerGas } = game.tuning.lantern;
  const wasBurning = isBurning(lantern);
  if (wasBurning) lantern.progress--;
  if (lantern.progress === 0 && game.stock.gas > 0) {
    game.stock.gas--;
    lantern.progress = secondsPerGas;
  }
  if (isBurning(lantern) === wasBurning) return;
  castLight(game, lantern.tile, radius, wasBurning ? -1 : 1);
  game.events.push({ type: wasBurning ? 'lantern-out' : 'lantern-lit', tile: lantern.tile });
}
