/** Chooses spots that are well apart, and keep a town's symmetry. */
import type { Tile } from '../../maze';
import { randomBelow } from '../../random';
import { shuffled } from '../shuffled';
import { cheapest, distance, imagesOf, type Site } from './site';

/** Distances are in tiles, across plus down. */
interface Spacing {
  count: number;
  /** The least from each other, and from whatever is shunned. */
  apart: number;
  /** Farther is better, up to this. */
  enough?: number;
  /** The start, unless others are given. */
  shunned?: readonly Tile[];
}

interface Spot {
  tile: Tile;
  tier: number;
  images: Tile[];
  /** To the nearest that is taken or shunned. */
  room: number;
}

/** How much nearer than the farthest a spot may be, and still be taken for it. */
const WHIM = 3;
/** Symmetry counts for more than a tier, and a tier for more than any distance. */
const COST = { lopsided: 10_000, tier: 1000 };

/**
 * As many as there is room for, up to the count, from the best tier of spots that has any left. Each
 * comes with its images, unless the count can be made up in no other way.
 */
export function spread(site: Site, tiers: readonly (readonly Tile[])[], spacing: Spacing): Tile[] {
  const { count, apart, enough = site.width + site.height, shunned = [site.start] } = spacing;
  const spots = new Map<Tile, Spot>();
  for (const [tier, tiles] of tiers.entries())
    for (const tile of shuffled(site.random, tiles))
      if (!spots.has(tile))
        spots.set(tile, { tile, tier, images: imagesOf(site, tile), room: enough });
  const keepFrom = (tile: Tile): void => {
    for (const spot of spots.values()) {
      spot.room = Math.min(spot.room, distance(site, spot.tile, tile));
      if (spot.room < apart) spots.delete(spot.tile);
    }
  };
  const taken: Tile[] = [];
  const costOf = ({ tile, tier, images, room }: Spot): number => {
    const gap = Math.min(room, ...images.slice(1).map((it) => distance(site, it, tile)));
    const isWhole =
      gap >= apart && images.length <= count - taken.length && images.every((it) => spots.has(it));
    return (isWhole ? 0 : COST.lopsided) + tier * COST.tier - gap - randomBelow(site.random, WHIM);
  };
  shunned.forEach(keepFrom);
  while (taken.length < count && spots.size > 0)
    for (const tile of cheapest([...spots.values()], costOf).images) {
      if (!spots.has(tile) || taken.length === count) continue;
      taken.push(tile);
      keepFrom(tile);
    }
  return taken;
}
