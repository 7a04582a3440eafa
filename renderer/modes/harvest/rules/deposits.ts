/** What lies under each parcel, and how much of that the players know. */
import type { Tile } from '../../../maze/maze';
import { SCENERIES, SEAMS, type Scenery, type Seam } from './kinds';
import { parcelsAround } from './parcels';
import type { Harvest, Land } from './state';

export interface Deposit {
  /** From 0, for none, to 9. A richer seam holds more and is worked faster. */
  grade: number;
  amount: number;
  /** What it held at dusk, and never exceeds. */
  full: number;
}

export function sceneryAt(land: Land, tile: Tile): Scenery {
  return SCENERIES[Number(land.scenery[tile])]!;
}

export function isDiscovered(game: Harvest, tile: Tile): boolean {
  return game.discovered[tile] === 1;
}

/** The only way to look underground. `null` until the parcel has been analysed. */
export function knownDeposit(game: Harvest, tile: Tile, seam: Seam): Deposit | null {
  if (!isDiscovered(game, tile)) return null;
  const grade = Number(game.land.grades[seam][tile]);
  const full = grade * game.tuning.seams[seam].perGrade;
  return { grade, full, amount: full - (game.drained[seam][tile] ?? 0) };
}

export function probe(game: Harvest, tile: Tile, radius: number): void {
  for (const [parcel] of parcelsAround(game.land.maze, tile, radius)) game.discovered[parcel] = 1;
  game.events.push({ type: 'land-probed', tile, radius });
}

export function drainOne(game: Harvest, tile: Tile, seam: Seam): void {
  game.drained[seam][tile] = (game.drained[seam][tile] ?? 0) + 1;
}

/** Visits only drained parcels, so the size of the land costs nothing. */
export function refillSeams(game: Harvest, second: number): void {
  for (const seam of SEAMS) {
    const { refillSeconds } = game.tuning.seams[seam];
    if (refillSeconds === 0 || second % refillSeconds !== 0) continue;
    const drained = game.drained[seam];
    for (const tile of Object.keys(drained).map(Number)) {
      if (--drained[tile]! === 0) delete drained[tile];
    }
  }
}
