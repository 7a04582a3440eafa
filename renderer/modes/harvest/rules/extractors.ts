/** An extractor fills up by itself, but someone has to come and fetch what it holds. */
import type { Hero } from '../../../rules/world';
import { drainOne, knownDeposit } from './deposits';
import { recordChange } from './history';
import { isSeam, SEAM_PARTS, type Seam } from './kinds';
import type { Building, Harvest } from './state';

export type Extractor = Building & { kind: Seam };

export function isExtractor(building: Building): building is Extractor {
  return isSeam(building.kind);
}

/** `dry` waits for the seam to come back; `exhausted` is for good. */
export function statusOf(
  game: Harvest,
  { kind, tile, held, hauntedBy }: Extractor,
): 'working' | 'haunted' | 'full' | 'dry' | 'exhausted' {
  const { holds, refillSeconds } = game.tuning.seams[kind];
  if (hauntedBy !== null) return 'haunted';
  if (held >= holds) return 'full';
  if (knownDeposit(game, tile, kind)!.amount > 0) return 'working';
  return refillSeconds > 0 ? 'dry' : 'exhausted';
}

/** A second's work. */
export function runExtractor(game: Harvest, extractor: Extractor): void {
  if (statusOf(game, extractor) !== 'working') return;
  const { kind: seam, tile } = extractor;
  const { workPerUnit, refillSeconds } = game.tuning.seams[seam];
  const { grade, amount } = knownDeposit(game, tile, seam)!;
  extractor.progress += game.tuning.baseWork + grade;
  if (extractor.progress < workPerUnit) return;
  extractor.progress -= workPerUnit;
  extractor.held++;
  drainOne(game, tile, seam);
  if (amount === 1 && refillSeconds === 0) game.events.push({ type: 'seam-exhausted', tile, seam });
}

export function collect(game: Harvest, { seat }: Hero, extractor: Extractor): void {
  const { kind, tile, held: amount } = extractor;
  if (amount === 0) return;
  const { resource } = SEAM_PARTS[kind];
  extractor.held = 0;
  game.stock[resource] += amount;
  recordChange(game);
  game.tally.collected[kind] += amount;
  game.events.push({ type: 'collected', seat, tile, resource, amount });
}
