/** What the Harvest bot does next. Of the seams it knows only what `knownDeposit` tells anyone. */
import { directionTable } from '../../../maze/direction-table';
import type { Tile } from '../../../maze/maze';
import { canLightBeacon, unlitBeacons } from '../rules/beacons';
import { costOf, refusalOfSite } from '../rules/building';
import { isDiscovered, knownDeposit, sceneryAt } from '../rules/deposits';
import { isExtractor, statusOf, type Extractor } from '../rules/extractors';
import { hauntedExtractors } from '../rules/haunting';
import { SEAM_PARTS, type Resource, type Scenery, type Seam, type Work } from '../rules/kinds';
import { parcelsAround } from '../rules/parcels';
import type { Harvest } from '../rules/state';
import { lackFor } from '../rules/stock';

/** Somewhere to go, and perhaps something to do there. */
export interface Chore {
  tile: Tile;
  work?: Work;
}

/** The extractors it wants standing, first to last, and how many beacons it lights before each. */
const BUILD_ORDER: readonly (readonly [Seam, number])[] = [
  ['ore-surface', 0],
  ['water-surface', 0],
  ['gas-surface', 0],
  ['ore-surface', 0],
  ['water-surface', 1],
  ['gas-surface', 1],
  ['ore-deep', 1],
  ['water-deep', 2],
  ['gas-deep', 2],
  ['ore-surface', 2],
  ['ore-deep', 3],
  ['gas-deep', 3],
  ['water-deep', 3],
];

/** Where the manual says to look. */
const PROMISING: Record<Resource, readonly Scenery[]> = {
  water: ['pond', 'marsh'],
  gas: ['marsh', 'graveyard'],
  ore: ['hedges', 'clearing'],
};

const LEAST_GRADE = 4;
/** How many parcels out of its way it goes for one more grade, or one more unit waiting. */
const DETOUR_PER_GRADE = 10;
const DETOUR_PER_UNIT = 2;
/** An extractor this full is worth a trip. */
const PERCENT_WORTH_FETCHING = 40;
/** A probe goes at least this far from known land, so that it overlaps little. */
const PROBE_MARGIN = 3;

type Distance = (tile: Tile) => number;

/** `null` when there is nothing better to do than eat sweets. */
export function nextChore(game: Harvest, from: Tile): Chore | null {
  const { cost } = directionTable(game.board.lanes, [from]);
  const distance: Distance = (tile) => cost[tile]!;
  const nearest = (tiles: Tile[], work?: Work): Chore | null =>
    choreAt(least(tiles, distance), work);
  const extractors = game.buildings.filter(isExtractor);
  const spent = extractors.filter((extractor) => statusOf(game, extractor) === 'exhausted');
  return (
    (canLightBeacon(game) ? nearest(unlitBeacons(game)) : null) ??
    nearest(hauntedExtractors(game).map(({ tile }) => tile)) ??
    nearest(
      spent.map(({ tile }) => tile),
      'demolish',
    ) ??
    expand(game, extractors, distance) ??
    fetch(game, extractors, distance)
  );
}

function expand(game: Harvest, extractors: Extractor[], distance: Distance): Chore | null {
  const seam = nextSeam(game, extractors);
  if (!seam || lackFor(game.stock, costOf(game, seam))) return null;
  // Ore that has been dug counts for only as many grades as are left of it.
  const worth = (tile: Tile): number =>
    (knownDeposit(game, tile, seam)?.amount ?? 0) / game.tuning.seams[seam].perGrade;
  const sites = game.board.outdoors.filter(
    (tile) => worth(tile) >= LEAST_GRADE && !refusalOfSite(game, tile, seam),
  );
  const best = least(sites, (tile) => distance(tile) - worth(tile) * DETOUR_PER_GRADE);
  return choreAt(best, seam) ?? prospect(game, SEAM_PARTS[seam].resource, distance);
}

function nextSeam(game: Harvest, extractors: Extractor[]): Seam | undefined {
  const standing = extractors.map(({ kind }) => kind);
  for (const [seam, afterBeacons] of BUILD_ORDER) {
    if (standing.includes(seam)) standing.splice(standing.indexOf(seam), 1);
    else return game.lit.length >= afterBeacons ? seam : undefined;
  }
  return undefined;
}

function prospect(game: Harvest, resource: Resource, distance: Distance): Chore | null {
  if (lackFor(game.stock, costOf(game, 'probe'))) return null;
  const isFirst = game.tally.built.probe === 0;
  if (isFirst) return { tile: game.board.heroStarts[0]!, work: 'probe' };
  const tile = game.board.outdoors
    .filter((parcel) => PROMISING[resource].includes(sceneryAt(game.land, parcel)))
    .sort((a, b) => distance(a) - distance(b))
    .find(
      (parcel) =>
        parcelsAround(game.land.maze, parcel, PROBE_MARGIN).every(
          ([near]) => !isDiscovered(game, near),
        ) && !refusalOfSite(game, parcel, 'probe'),
    );
  return choreAt(tile, 'probe');
}

/** Goes for what is filling up, or for any load that makes up the next price. */
function fetch(game: Harvest, extractors: Extractor[], distance: Distance): Chore | null {
  const seam = nextSeam(game, extractors);
  const price = seam ? costOf(game, seam) : game.tuning.beaconCosts[game.lit.length]?.goods;
  const isLastLoad = ({ kind, held }: Extractor): boolean => {
    const { resource } = SEAM_PARTS[kind];
    const lack = (price?.[resource] ?? 0) - game.stock[resource];
    return lack > 0 && held >= lack;
  };
  const ready = extractors.filter(
    (extractor) =>
      extractor.held * 100 >= game.tuning.seams[extractor.kind].holds * PERCENT_WORTH_FETCHING ||
      isLastLoad(extractor),
  );
  return choreAt(least(ready, ({ tile, held }) => distance(tile) - held * DETOUR_PER_UNIT)?.tile);
}

function choreAt(tile: Tile | undefined, work?: Work): Chore | null {
  return tile === undefined ? null : { tile, work };
}

function least<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  return items.length === 0 ? undefined : items.reduce((a, b) => (measure(b) < measure(a) ? b : a));
}
