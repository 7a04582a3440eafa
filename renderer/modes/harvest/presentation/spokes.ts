/** What the wheel offers, ring by ring, and which spoke it opens on. */
import type { Drawing } from '../../../art/library';
import type { Seat } from '../../../rules/command';
import { tileAt } from '../../../rules/movement';
import type { Hero } from '../../../rules/world';
import { refusalFor, refusalOfSite } from '../rules/building';
import { isDiscovered, knownDeposit } from '../rules/deposits';
import { isExtractor, statusOf } from '../rules/extractors';
import { hearthsOf, hearthUnder } from '../rules/hearths';
import {
  isPurchase,
  isSeam,
  isTrip,
  SEAMS,
  TRIPS,
  UPGRADES,
  WORKS,
  type Order,
  type Refusal,
  type Seam,
} from '../rules/kinds';
import { refusalToSell } from '../rules/market';
import { parcelsAround } from '../rules/parcels';
import type { Harvest } from '../rules/state';
import { COURIER } from './countryside';

export type Ring = 'build' | 'market' | 'travel';
/** A ring's name leads to that ring. */
export type Spoke = Order | Ring;

/** In parcels: an extractor this near is worth defending from here. */
const WORTH_DEFENDING = 3;

export function isRing(spoke: Spoke): spoke is Ring {
  return spoke === 'build' || spoke === 'market' || spoke === 'travel';
}

/** Clockwise from the top. */
export function spokesOf(game: Harvest, ring: Ring): readonly Spoke[] {
  if (ring === 'market') return ['courier', ...UPGRADES, 'build'];
  if (ring === 'travel') return [...TRIPS.slice(0, hearthsOf(game).length), 'build'];
  return game.tuning.market ? [...WORKS, 'market', 'travel'] : WORKS;
}

export function refusalOf(game: Harvest, seat: Seat, spoke: Spoke): Refusal | null {
  if (isRing(spoke)) return null;
  return isPurchase(spoke) ? refusalToSell(game, seat, spoke) : refusalFor(game, seat, spoke);
}

export function artOf(spoke: Spoke): readonly Drawing[] {
  if (spoke === 'courier') return COURIER;
  if (spoke === 'build') return [{ art: 'harvest/ore-surface' }];
  if (isTrip(spoke)) return [{ art: spoke === 'trip-0' ? 'harvest/camp' : 'harvest/beacon-lit-0' }];
  return [{ art: `harvest/${spoke}` }];
}

/** What suits the parcel underfoot. */
export function likelySpoke(game: Harvest, hero: Hero): Spoke {
  const tile = tileAt(game.land.maze, hero);
  const standing = game.sites.get(tile);
  if (standing && isExtractor(standing) && statusOf(game, standing) === 'exhausted')
    return 'demolish';
  if (game.lit.length > 0 && hearthUnder(game, hero) !== undefined) return 'travel';
  if (standing) return game.tuning.market ? 'market' : 'demolish';
  if (!isDiscovered(game, tile)) return 'probe';

  const near = parcelsAround(game.land.maze, tile, WORTH_DEFENDING).flatMap(
    ([parcel]) => game.sites.get(parcel)?.kind ?? [],
  );
  if (game.lit.length > 0 && near.some(isSeam)) {
    const defence = (['lantern', 'planter'] as const).find((kind) => !near.includes(kind));
    if (defence) return defence;
  }
  const isAffordable = (seam: Seam): number => Number(!refusalFor(game, hero.seat, seam));
  const gradeOf = (seam: Seam): number => knownDeposit(game, tile, seam)!.grade;
  const [best] = SEAMS.filter((seam) => !refusalOfSite(game, tile, seam)).sort(
    (a, b) => isAffordable(b) - isAffordable(a) || gradeOf(b) - gradeOf(a),
  );
  return best ?? 'probe';
}
