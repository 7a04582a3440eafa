/** What a stand-in does next, going by its plan and by what the map and the panels show. */
import { costsFrom } from '../../../maze/direction-table';
import type { Tile } from '../../../maze/maze';
import { canLightBeacon, unlitBeacons } from '../rules/beacons';
import { costOf } from '../rules/building';
import { isExtractor, statusOf, type Extractor } from '../rules/extractors';
import { hauntedExtractors } from '../rules/haunting';
import { isSeam, SEAM_PARTS, type BuildingKind, type Order, type Resource } from '../rules/kinds';
import { priceOf } from '../rules/market';
import type { Harvest } from '../rules/state';
import { lackFor } from '../rules/stock';
import type { Plan, Step } from './plans';
import { least, siteFor, siteToGuard, siteToProbe, type Distance } from './sites';

/** Somewhere to go, and perhaps something to do there. */
export interface Chore {
  tile: Tile;
  order?: Order;
}

/** How many parcels out of its way it goes for one more unit waiting. */
const DETOUR_PER_UNIT = 1;
/** An extractor with this much in it is worth a trip: two fifths of what a plain one holds. */
const PERCENT_WORTH_FETCHING = 40;
/** In parcels: it sees to what is this near before it sets off for anywhere else. */
const HANDY = 12;
const PLENTY = 150;
/** For each lantern: gas that it keeps in hand for the raid, when it goes to light a beacon. */
const SPARE_GAS = 3;

/** `null` when there is nothing better to do than eat sweets. */
export function nextChore(game: Harvest, plan: Plan, from: Tile): Chore | null {
  const cost = costsFrom(game.board.lanes, [from]);
  const distance: Distance = (tile) => cost[tile]!;
  const nearest = (sites: readonly { tile: Tile }[], order?: Order): Chore | null =>
    choreAt(least(sites, ({ tile }) => distance(tile))?.tile, order);
  if (game.finale) return choreAt(least(game.finale.embers, distance));

  const extractors = game.buildings.filter(isExtractor);
  const spent = extractors.filter((extractor) => statusOf(game, extractor) === 'exhausted');
  const handy = extractors.filter(({ tile }) => distance(tile) <= HANDY);
  const marked = extractors.filter(({ tile }) => game.raid?.rifts.some((it) => it.target === tile));
  const wanted = stepsLeft(game, plan, extractors);
  return (
    guard(game, plan, [...marked, ...handy], distance) ??
    fetch(game, handy, distance) ??
    (isReadyToLight(game) ? choreAt(least(unlitBeacons(game), distance)) : null) ??
    nearest(hauntedExtractors(game)) ??
    nearest(spent, 'demolish') ??
    expand(game, plan, wanted, from, distance) ??
    guard(game, plan, extractors, distance) ??
    fetch(game, extractors, distance, wanted[0])
  );
}

function isReadyToLight(game: Harvest): boolean {
  const lanterns = game.buildings.filter(({ kind }) => kind === 'lantern').length;
  const gas = game.stock.gas - (game.tuning.raids ? lanterns * SPARE_GAS : 0);
  return canLightBeacon({ ...game, stock: { ...game.stock, gas } });
}

/** Enough for the next beacon, with much to spare. */
function hasPlenty({ stock, tuning, lit, tally }: Harvest, resource: Resource): boolean {
  const next = tuning.beaconCosts[lit.length];
  if (!next) return true;
  return (
    stock[resource] >= next.goods[resource] + PLENTY &&
    tally.collected[`${resource}-deep`] >= next.deep
  );
}

const canBuild = (game: Harvest, kind: BuildingKind): boolean =>
  !lackFor(game.stock, costOf(game, kind));

/** From the first beacon on, as that brings the first raid. */
function guard(game: Harvest, plan: Plan, works: Extractor[], distance: Distance): Chore | null {
  if (game.lit.length === 0) return null;
  const chores = plan.defences
    .filter((kind) => canBuild(game, kind))
    .flatMap((kind) =>
      works.flatMap(({ tile }) => choreAt(siteToGuard(game, tile, kind, distance), kind) ?? []),
    );
  return least(chores, ({ tile }) => distance(tile)) ?? null;
}

/** Of the stages that it has reached, whatever it does not have now. */
function stepsLeft(game: Harvest, plan: Plan, extractors: Extractor[]): Step[] {
  const owned: Step[] = [
    ...extractors.map(({ kind }) => kind),
    ...game.upgrades,
    ...game.couriers.map(() => 'courier' as const),
  ];
  return plan.stages
    .slice(0, game.lit.length + 1)
    .flat()
    .filter((step) => isSeam(step) || game.tuning.market)
    .filter((step) => step !== 'ore-surface' || !hasPlenty(game, 'ore'))
    .filter((step) => !owned.includes(step) || !owned.splice(owned.indexOf(step), 1));
}

/** Whether the next thing on its plan is only a matter of more sweets. */
export function isSavingUp(game: Harvest, plan: Plan): boolean {
  const [step] = stepsLeft(game, plan, game.buildings.filter(isExtractor));
  if (!step) return false;
  return game.stock.sweets < (isSeam(step) ? costOf(game, step).sweets : priceOf(game, step));
}

/** While a step waits for ore, it may buy a later one that takes only sweets. */
function expand(
  game: Harvest,
  plan: Plan,
  steps: Step[],
  from: Tile,
  distance: Distance,
): Chore | null {
  const chore = take(game, plan, steps[0], from, distance);
  if (chore || isSavingUp(game, plan)) return chore;
  return take(
    game,
    plan,
    steps.find((step) => !isSeam(step)),
    from,
    distance,
  );
}

function take(
  game: Harvest,
  plan: Plan,
  step: Step | undefined,
  from: Tile,
  distance: Distance,
): Chore | null {
  if (!step) return null;
  if (!isSeam(step)) return game.stock.sweets >= priceOf(game, step) ? choreAt(from, step) : null;
  const site = siteFor(game, plan, step, distance);
  if (site !== undefined) return canBuild(game, step) ? choreAt(site, step) : null;
  if (!canBuild(game, 'probe')) return null;
  return choreAt(siteToProbe(game, SEAM_PARTS[step].resource, distance), 'probe');
}

/** Goes for what is filling up, or for any load that makes up the next price. */
function fetch(game: Harvest, works: Extractor[], distance: Distance, step?: Step): Chore | null {
  const { tuning, stock, lit } = game;
  const price = step && isSeam(step) ? costOf(game, step) : tuning.beaconCosts[lit.length]?.goods;
  const ready = works.filter(({ kind, held }) => {
    const { resource } = SEAM_PARTS[kind];
    const lack = (price?.[resource] ?? 0) - stock[resource];
    if (hasPlenty(game, resource)) return false;
    const isFilling = held * 100 >= tuning.seams[kind].holds * PERCENT_WORTH_FETCHING;
    return isFilling || (lack > 0 && held >= lack);
  });
  return choreAt(least(ready, ({ tile, held }) => distance(tile) - held * DETOUR_PER_UNIT)?.tile);
}

function choreAt(tile: Tile | undefined, order?: Order): Chore | null {
  return tile === undefined ? null : { tile, order };
}
