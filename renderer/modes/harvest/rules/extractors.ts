/** An extractor fills up by itself, but someone has to come and fetch what it holds. */
import type { Tile } from '../../../maze/maze';
import type { Hero } from '../../../rules/world';
import { drainOne, knownDeposit } from './deposits';
import { recordChange } from './history';
import { isSeam, SEAM_PARTS, type Seam } from './kinds';
import { parcelsAround } from './parcels';
import type { Building, Harvest } from './state';
import { boosted } from './upgrades';

export type Extractor = Building & { kind: Seam };

export function isExtractor(building: Building): building is Extractor {
  return isSeam(building.kind);
}

function capacityOf(game: Harvest, seam: Seam): number {
  return boosted(game, 'baskets', game.tuning.seams[seam].holds);
}

/** The others that draw on the same seam nearby, and so slow one on this parcel. */
export function crowdAt({ land, tuning, sites }: Harvest, tile: Tile, seam: Seam): number {
  return parcelsAround(land.maze, tile, tuning.crowding.radius).filter(
    ([near]) => near !== tile && sites.get(near)?.kind === seam,
  ).length;
}

/** What an extractor on a probed parcel does, or would do, in a second. */
export function workOf(game: Harvest, { kind, tile }: { kind: Seam; tile: Tile }): number {
  const { baseWork, workPerGrade, crowding } = game.tuning;
  const alone = baseWork + workPerGrade * knownDeposit(game, tile, kind)!.grade;
  const work = boosted(game, SEAM_PARTS[kind].depth === 'deep' ? 'drills' : 'sieves', alone);
  return Math.floor((work * 100) / (100 + crowding.percent * crowdAt(game, tile, kind)));
}

/** The same in units a minute, while the seam lasts. */
export function yieldOf(game: Harvest, tile: Tile, kind: Seam): number {
  return Math.round((60 * workOf(game, { kind, tile })) / game.tuning.seams[kind].workPerUnit);
}

/** `dry` waits for the seam to come back; `exhausted` is for good. */
export function statusOf(
  game: Harvest,
  { kind, tile, held, hauntedBy }: Extractor,
): 'working' | 'haunted' | 'full' | 'dry' | 'exhausted' {
  const { refillSeconds } = game.tuning.seams[kind];
  if (hauntedBy !== null) return 'haunted';
  if (held >= capacityOf(game, kind)) return 'full';
  if (knownDeposit(game, tile, kind)!.amount > 0) return 'working';
  return refillSeconds > 0 ? 'dry' : 'exhausted';
}

/** A second's work. */
export function runExtractor(game: Harvest, extractor: Extractor): void {
  if (statusOf(game, extractor) !== 'working') return;
  const { kind: seam, tile } = extractor;
  const { workPerUnit, refillSeconds } = game.tuning.seams[seam];
  extractor.progress += workOf(game, extractor);
  while (extractor.progress >= workPerUnit && statusOf(game, extractor) === 'working') {
    extractor.progress -= workPerUnit;
    extractor.held++;
    drainOne(game, tile, seam);
    if (refillSeconds === 0 && knownDeposit(game, tile, seam)!.amount === 0)
      game.events.push({ type: 'seam-exhausted', tile, seam });
  }
  extractor.progress %= workPerUnit;
}

export function store(game: Harvest, seam: Seam, amount: number): void {
  game.stock[SEAM_PARTS[seam].resource] += amount;
  recordChange(game);
  game.tally.collected[seam] += amount;
}

export function collect(game: Harvest, { seat }: Hero, extractor: Extractor): void {
  const { kind, tile, held: amount } = extractor;
  if (amount === 0) return;
  const { resource } = SEAM_PARTS[kind];
  extractor.held = 0;
  store(game, kind, amount);
  game.events.push({ type: 'collected', seat, tile, resource, amount });
}
