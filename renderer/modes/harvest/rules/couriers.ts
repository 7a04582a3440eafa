/** Hired wisps fly over the hedges, from the fullest extractor to the nearest hearth. */
import type { Point, Tile } from '../../../maze/maze';
import { isDangerous } from '../../../rules/collisions';
import { centreOf, tileAt } from '../../../rules/movement';
import { squaredDistance } from '../../../rules/targets';
import { seconds, TICKS_PER_SECOND } from '../../../rules/units';
import type { Hero } from '../../../rules/world';
import { isExtractor, store } from './extractors';
import { hearthsOf } from './hearths';
import { SEAM_PARTS } from './kinds';
import { isWithin, nearestTo } from './parcels';
import type { Courier, Harvest } from './state';
import { boosted } from './upgrades';

/** No flight is shorter, so one with nothing to do rests this long between looks. */
const LEAST_FLIGHT_TICKS = seconds(0.5);

/** In tenths. `clock` may be between two ticks. */
export function placeOfCourier(game: Harvest, courier: Courier, clock = game.clock): Point {
  const { from, to, leftAt, landsAt, thief } = courier;
  if (thief !== null) return game.ghosts[thief]!;
  const [a, b] = [centreOf(game.land.maze, from), centreOf(game.land.maze, to)];
  const along = (axis: 'x' | 'y'): number =>
    a[axis] + Math.trunc(((b[axis] - a[axis]) * (clock - leftAt)) / (landsAt - leftAt));
  return { x: along('x'), y: along('y') };
}

export function hireCourier(game: Harvest, hero: Hero): void {
  const tile = tileAt(game.land.maze, hero);
  game.couriers.push({ ...flight(game, tile, tile), load: null, thief: null });
}

export function flyCouriers(game: Harvest): void {
  for (const courier of game.couriers) {
    if (courier.thief !== null) trailThief(game, courier, courier.thief);
    else if (game.clock >= courier.landsAt) land(game, courier);
    else if (courier.load) robIfMet(game, courier);
  }
}

function flight(game: Harvest, from: Tile, to: Tile): Omit<Courier, 'load' | 'thief'> {
  const { land, clock, tuning } = game;
  const tenths = Math.sqrt(squaredDistance(centreOf(land.maze, from), centreOf(land.maze, to)));
  const speed = boosted(game, 'wings', tuning.market!.courier.tenthsASecond);
  const ticks = Math.max(LEAST_FLIGHT_TICKS, Math.ceil((tenths * TICKS_PER_SECOND) / speed));
  return { from, to, leftAt: clock, landsAt: clock + ticks };
}

function flyHome(game: Harvest, courier: Courier, from: Tile): void {
  const hearth = nearestTo(game.land.maze, from, hearthsOf(game))!;
  Object.assign(courier, flight(game, from, hearth));
}

function land(game: Harvest, courier: Courier): void {
  const { to: tile, load } = courier;
  const { carries, leastLoad } = game.tuning.market!.courier;
  if (load) {
    store(game, load.seam, load.amount);
    const { resource } = SEAM_PARTS[load.seam];
    game.events.push({ type: 'delivered', tile, resource, amount: load.amount });
    courier.load = null;
  }
  const isTaken = (site: Tile): boolean =>
    game.couriers.some((other) => other !== courier && other.to === site && !other.load);
  const ready = game.buildings
    .filter(isExtractor)
    .filter((it) => it.held >= leastLoad && it.hauntedBy === null && !isTaken(it.tile));
  const here = ready.find((it) => it.tile === tile);
  if (here) {
    const amount = Math.min(here.held, boosted(game, 'wings', carries));
    here.held -= amount;
    courier.load = { seam: here.kind, amount };
  }
  const [fullest] = here ? [] : ready.sort((a, b) => b.held - a.held);
  if (fullest) Object.assign(courier, flight(game, tile, fullest.tile));
  else flyHome(game, courier, tile);
}

/** No ghost robs one in the light. */
function robIfMet(game: Harvest, courier: Courier): void {
  const { robbedWithin, ransomTicks } = game.tuning.market!.courier;
  const at = placeOfCourier(game, courier);
  const tile = tileAt(game.land.maze, at);
  if (game.dread[tile] !== 0) return;
  const thief = game.ghosts.find((it) => isDangerous(it) && isWithin(it, at, robbedWithin));
  if (!thief) return;
  Object.assign(courier, { thief: thief.index, landsAt: game.clock + ransomTicks });
  game.events.push({ type: 'courier-robbed', tile, amount: courier.load!.amount });
}

/** It keeps its load if the thief is sent home in time. Otherwise it is let go with nothing. */
function trailThief(game: Harvest, courier: Courier, thief: number): void {
  const ghost = game.ghosts[thief]!;
  const isFreed = ghost.state === 'eyes';
  if (!isFreed && game.clock < courier.landsAt) return;
  const tile = tileAt(game.land.maze, ghost);
  if (isFreed) game.events.push({ type: 'courier-freed', tile });
  else if (courier.load) game.events.push({ type: 'load-lost', tile, ...courier.load });
  Object.assign(courier, { thief: null, load: isFreed ? courier.load : null });
  flyHome(game, courier, tile);
}
