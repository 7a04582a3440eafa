/** Where a stand-in builds. Of the seams it knows only what `knownDeposit` tells anyone. */
import type { Tile } from '../../../maze/maze';
import { refusalOfSite } from '../rules/building';
import { isDiscovered, knownDeposit, sceneryAt } from '../rules/deposits';
import { crowdAt } from '../rules/extractors';
import type { Resource, Scenery, Seam } from '../rules/kinds';
import { parcelsAround } from '../rules/parcels';
import type { Harvest } from '../rules/state';
import type { Plan } from './plans';

export type Distance = (tile: Tile) => number;

/** Where the manual says to look. */
const PROMISING: Record<Resource, readonly Scenery[]> = {
  water: ['pond', 'marsh'],
  gas: ['marsh', 'graveyard'],
  ore: ['hedges', 'clearing'],
};

/** This will do for the first of each, and once it has probed so many times. */
const FAIR_GRADE = 4;
const PROBES_TO_SETTLE = 12;
/** A probe goes at least this far from known land, so that it overlaps little. */
const PROBE_MARGIN = 3;
/** In parcels: a defence this near an extractor covers it. */
const COVER = { lantern: 3, planter: 4 };

export function least<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  let best: { item: T; size: number } | undefined;
  for (const item of items) {
    const size = measure(item);
    if (!best || size < best.size) best = { item, size };
  }
  return best?.item;
}

export function siteFor(
  game: Harvest,
  plan: Plan,
  seam: Seam,
  distance: Distance,
): Tile | undefined {
  const isFirst = game.lit.length === 0 && game.tally.built[seam] === 0;
  const isWeary = game.tally.built.probe >= PROBES_TO_SETTLE;
  const enough = Math.min(plan.leastGrade, isFirst || isWeary ? FAIR_GRADE : Infinity);
  // Ore that has been dug counts for only as many grades as are left of it.
  const gradeOf = (tile: Tile): number =>
    (knownDeposit(game, tile, seam)?.amount ?? 0) / game.tuning.seams[seam].perGrade;
  const sites = game.board.outdoors.filter(
    (tile) =>
      gradeOf(tile) >= enough && !refusalOfSite(game, tile, seam) && !crowdAt(game, tile, seam),
  );
  return least(sites, (tile) => distance(tile) - gradeOf(tile) * plan.detourPerGrade);
}

export function siteToProbe(
  game: Harvest,
  resource: Resource,
  distance: Distance,
): Tile | undefined {
  if (game.tally.built.probe === 0) return game.board.heroStarts[0];
  return game.board.outdoors
    .filter((parcel) => PROMISING[resource].includes(sceneryAt(game.land, parcel)))
    .sort((a, b) => distance(a) - distance(b))
    .find(
      (parcel) =>
        parcelsAround(game.land.maze, parcel, PROBE_MARGIN).every(
          ([near]) => !isDiscovered(game, near),
        ) && !refusalOfSite(game, parcel, 'probe'),
    );
}

/** A free parcel two from an extractor. `undefined` if one of the kind covers it already. */
export function siteToGuard(
  game: Harvest,
  extractor: Tile,
  kind: keyof typeof COVER,
  distance: Distance,
): Tile | undefined {
  const around = parcelsAround(game.land.maze, extractor, COVER[kind]);
  if (around.some(([tile]) => game.sites.get(tile)?.kind === kind)) return undefined;
  const free = around.filter(
    ([tile, squared]) => squared <= 5 && distance(tile) >= 0 && !refusalOfSite(game, tile, kind),
  );
  return least(free, ([tile, squared]) => distance(tile) + 2 * Math.abs(4 - squared))?.[0];
}
