/** What a raider does once it is up: it makes for its target, sits on it, and wrecks it. */
import type { Tile } from '../../../maze/maze';
import { sendHome } from '../../../rules/crypt';
import { centreOf, tileAt } from '../../../rules/movement';
import type { Tenths } from '../../../rules/units';
import type { Ghost } from '../../../rules/world';
import { isExtractor, type Extractor } from './extractors';
import { haunt, isHauntable } from './haunting';
import { recordChange } from './history';
import { SEAM_PARTS } from './kinds';
import { heroWithin, isWithin, nearestTo } from './parcels';
import { raidersOf } from './raids';
import type { Harvest } from './state';

/** Those on their feet within range of a parcel. */
export function raidersNear(game: Harvest, tile: Tile, range: Tenths): Ghost[] {
  const centre = centreOf(game.land.maze, tile);
  return raidersOf(game).filter((it) => it.state !== 'eyes' && isWithin(it, centre, range));
}

export function directRaiders(game: Harvest): void {
  for (const ghost of game.raid ? raidersOf(game) : []) {
    const { tile, until } = game.agendas[ghost.index]!;
    const isDue = game.clock >= until;
    const site = game.sites.get(tile);
    if (ghost.state === 'perched') {
      if (isDue && site && isExtractor(site)) wreck(game, ghost, site);
    } else if (ghost.state !== 'roaming') {
      game.agendas[ghost.index] = { mood: 'sulking', tile, until: game.clock };
    } else if (isDue) {
      sendHome(game, ghost);
    } else if (!ghost.frightened) {
      closeIn(game, ghost);
    }
  }
}

function closeIn(game: Harvest, ghost: Ghost): void {
  const { finale, land, tuning } = game;
  const { seizeRange, wreckTicks } = tuning.raids!;
  const agenda = game.agendas[ghost.index]!;
  const isForBeacon = finale !== null && agenda.tile === game.lit.at(-1);
  const site = game.sites.get(agenda.tile);
  if (!isForBeacon && (!site || site.hauntedBy !== null)) {
    const others = game.buildings.filter((it) => isExtractor(it) && it.hauntedBy === null);
    const next = nearestTo(
      land.maze,
      tileAt(land.maze, ghost),
      others.map(({ tile }) => tile),
    );
    if (next === undefined) sendHome(game, ghost);
    else agenda.tile = next;
    return;
  }

  const { tile } = agenda;
  const to = centreOf(land.maze, tile);
  ghost.orders = { type: 'go', to };
  if (!isWithin(ghost, to, seizeRange) || game.dread[tile] !== 0) return;
  if (isForBeacon) {
    finale.blaze = Math.max(0, finale.blaze - tuning.finale!.smotherPercent);
    game.events.push({ type: 'blaze-smothered', tile });
    sendHome(game, ghost);
  } else if (isHauntable(game, site!) && !heroWithin(game, tile, tuning.reach)) {
    haunt(game, ghost, site!);
    agenda.until = game.clock + wreckTicks;
  }
}

/** What it held goes with it, and so does a share of the stock of that resource. */
function wreck(game: Harvest, ghost: Ghost, extractor: Extractor): void {
  const { tile, kind, held } = extractor;
  const { resource } = SEAM_PARTS[kind];
  const plunder = Math.floor((game.stock[resource] * game.tuning.raids!.plunderPercent) / 100);
  game.stock[resource] -= plunder;
  recordChange(game);
  game.buildings.splice(game.buildings.indexOf(extractor), 1);
  game.sites.delete(tile);
  game.raid!.losses++;
  game.events.push({ type: 'wrecked', tile, kind, resource, amount: held + plunder });
  sendHome(game, ghost);
}
