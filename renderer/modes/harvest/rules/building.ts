/** Putting things up on a hero's parcel, and taking them down. */
import type { Tile } from '../../../maze/maze';
import type { Seat } from '../../../rules/command';
import { eatAt } from '../../../rules/pickups';
import { tileAt } from '../../../rules/movement';
import type { Hero, Phase } from '../../../rules/world';
import { isDiscovered, knownDeposit, probe } from './deposits';
import { collect, isExtractor } from './extractors';
import { driveOff } from './haunting';
import { recordChange } from './history';
import { GOODS, isSeam, tableOf } from './kinds';
import type { BuildingKind, Goods, Refusal, Work } from './kinds';
import { burnLantern, castLight, isBurning, lanternRadius } from './light';
import { parcelsAround } from './parcels';
import type { Building, Harvest } from './state';
import { lackFor, pay, receive } from './stock';

/** Short freezes count, so that a choice made on the wheel during one is not lost. */
const WORKING_PHASES: readonly Phase[] = ['ready', 'playing', 'bite'];

export function costOf(game: Harvest, kind: BuildingKind): Goods {
  const { first, rise } = game.tuning.costs[kind];
  const standing = game.buildings.filter((building) => building.kind === kind).length;
  return tableOf(GOODS, (good) => first[good] + standing * rise[good]);
}

export function refundFor(game: Harvest, { paid }: Building): Goods {
  return tableOf(GOODS, (good) => Math.floor((paid[good] * game.tuning.refundPercent) / 100));
}

/** The seat's hero, if it can do anything just now. */
export function workerAt({ heroes, phase }: Harvest, seat: Seat): Hero | undefined {
  if (!WORKING_PHASES.includes(phase)) return undefined;
  return heroes.find((hero) => hero.seat === seat && hero.caughtAt === null);
}

/** Why the seat's hero cannot do this where it stands, or `null` if it can. */
export function refusalFor(game: Harvest, seat: Seat, work: Work): Refusal | null {
  const hero = workerAt(game, seat);
  if (!hero) return 'no-hero';
  const tile = tileAt(game.land.maze, hero);
  if (work === 'demolish') return game.sites.has(tile) ? null : 'nothing-here';
  const lack = lackFor(game.stock, costOf(game, work));
  return refusalOfSite(game, tile, work) ?? (lack ? `needs-${lack}` : null);
}

/** What is wrong with the place, whatever the price. */
export function refusalOfSite(game: Harvest, tile: Tile, kind: BuildingKind): Refusal | null {
  if (game.sites.has(tile) || game.land.beacons.includes(tile)) return 'occupied';
  if (kind === 'probe') {
    const range = parcelsAround(game.land.maze, tile, game.tuning.probeRadius);
    return range.every(([parcel]) => isDiscovered(game, parcel)) ? 'already-probed' : null;
  }
  if (!isSeam(kind)) return null;
  const deposit = knownDeposit(game, tile, kind);
  if (!deposit) return 'not-probed';
  const comesBack = deposit.full > 0 && game.tuning.seams[kind].refillSeconds > 0;
  return deposit.amount > 0 || comesBack ? null : 'no-deposit';
}

export function doWork(game: Harvest, hero: Hero, work: Work): void {
  const reason = refusalFor(game, hero.seat, work);
  const tile = tileAt(game.land.maze, hero);
  if (reason) game.events.push({ type: 'work-refused', seat: hero.seat, work, reason });
  else if (work === 'demolish') demolish(game, hero, game.sites.get(tile)!);
  else build(game, hero, tile, work);
}

export function placeBuilding(
  game: Harvest,
  tile: Tile,
  kind: BuildingKind,
  paid: Goods,
): Building {
  const building = { kind, tile, paid, progress: 0, held: 0, hauntedBy: null };
  game.buildings.push(building);
  game.sites.set(tile, building);
  return building;
}

function build(game: Harvest, hero: Hero, tile: Tile, kind: BuildingKind): void {
  const paid = costOf(game, kind);
  pay(game.stock, paid);
  // The hero may be short of the parcel's centre, where its food is.
  eatAt(game, hero, tile);
  const building = placeBuilding(game, tile, kind, paid);
  game.tally.built[kind]++;
  game.events.push({ type: 'built', seat: hero.seat, tile, kind, paid });
  if (kind === 'probe') probe(game, tile, game.tuning.probeRadius);
  if (kind === 'lantern') burnLantern(game, building);
}

function demolish(game: Harvest, hero: Hero, building: Building): void {
  const { tile, kind } = building;
  driveOff(game, hero, building);
  if (isExtractor(building)) collect(game, hero, building);
  if (isBurning(building)) castLight(game, tile, lanternRadius(game), -1);
  const refund = refundFor(game, building);
  receive(game.stock, refund);
  recordChange(game);
  game.buildings.splice(game.buildings.indexOf(building), 1);
  game.sites.delete(tile);
  game.events.push({ type: 'demolished', seat: hero.seat, tile, kind, refund });
}
