/** The rings that a hero could close from where it is. The screen shows these, and pilots go by them. */
import { blocksOf, type Block } from '../../maze/blocks';
import { DIRECTIONS, UP, type Direction } from '../../maze/direction';
import { beside, type Loop } from '../../maze/loops';
import type { Tile } from '../../maze/maze';
import { isOpen } from '../../maze/moves';
import type { Seat } from '../../rules/command';
import { hasPumpkin } from '../../rules/world';
import { bedsTaken } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';
import { darkBlocksIn } from './light';
import { reachOf, stepBetween, wispsLedBy } from './paths';
import type { Rings } from './state';

/** In tiles. Nobody is going round a block who has more than this still to go. */
const LONGEST_REST = 18;

/** By heading. Of two ways that are as long, this finds the one with fewer turns, which goes round more. */
const STRAIGHT_FIRST = DIRECTIONS.map((heading) =>
  DIRECTIONS.map((turn) => ((heading + turn) % 4) as Direction),
);

export interface Lap {
  /** First the `done` steps that the hero has taken, then the tile that it is on, then the rest. */
  loop: Loop;
  done: number;
  /** The dark ones inside. */
  blocks: Block[];
  /** How many more wisps it would take, after those that lie asleep along the rest. */
  short: number;
}

/** The tiles still to be gone onto, ending with the one where the ring closes. */
export function restOf({ loop, done }: Lap): Tile[] {
  return [...loop.slice(done + 1), loop[0]!];
}

/**
 * One for each side of each place where the hero could meet its own way, by the shortest way there.
 * None goes over a pumpkin, which would take the line. `onward` are tiles that it is taken to have gone on to.
 */
export function lapsOf(
  self: Rings,
  seat: Seat,
  mostShort: number,
  onward: readonly Tile[] = [],
): Lap[] {
  const { world } = self;
  const { width, links } = blocksOf(world.board);
  const way = wayBehind(self, seat, onward);
  const [here] = way.keys();
  if (here === undefined || way.size < 2 || hasPumpkin(world, here)) return [];
  const laid = self.state.paths[seat]!.laid + onward.length;
  const [beds, led] = [bedsTaken(WISPS.of(world)), wispsLedBy(self, seat)];

  const laps: Lap[] = [];
  const meet = (lead: Lead, met: Footprint): void => {
    const { done, back } = met;
    if (done === 0 || done + lead.steps < 3) return;
    const length = back + lead.steps + 1;
    const short = Math.max(0, length - reachOf(self, led + lead.woken), back - laid);
    if (short > mostShort) return;
    const loop = tilesFrom(met).concat(tilesTo(lead));
    if (new Set(loop).size < loop.length) return;
    const blocks = darkBlocksIn(self, loop);
    if (blocks.length > 0) laps.push({ loop, done, blocks, short });
  };

  const reached = new Map<Tile, Lead>([[here, { tile: here, steps: 0, woken: 0 }]]);
  for (const lead of reached.values()) {
    if (lead.steps === LONGEST_REST) break;
    for (const dir of STRAIGHT_FIRST[lead.dir ?? UP]!) {
      if (!(links[lead.tile]! & (1 << dir)) || !isOpen(world.board.lanes, lead.tile, dir)) continue;
      const tile = beside(width, lead.tile, dir);
      const met = way.get(tile);
      if (met) meet(lead, met);
      if (met?.isFresh || reached.has(tile) || hasPumpkin(world, tile)) continue;
      const woken = lead.woken + Number(beds.has(tile));
      reached.set(tile, { tile, dir, from: lead, steps: lead.steps + 1, woken });
    }
  }
  return laps;
}

interface Lead {
  tile: Tile;
  dir?: Direction;
  from?: Lead;
  steps: number;
  woken: number;
}

function tilesTo(end: Lead): Tile[] {
  const tiles: Tile[] = [];
  for (let lead = end; lead.from; lead = lead.from) tiles.push(lead.tile);
  return tiles.reverse();
}

/** Where the hero last was on a tile. */
interface Footprint {
  tile: Tile;
  next?: Footprint;
  /** To the hero: along the line, and by `next`, which leaves out wherever it turned back or went round. */
  back: number;
  done: number;
  /** Since it last did either. A lap may go over any other. */
  isFresh: boolean;
}

function tilesFrom(start: Footprint): Tile[] {
  const tiles: Tile[] = [];
  for (let it: Footprint | undefined = start; it; it = it.next) tiles.push(it.tile);
  return tiles;
}

/** From the hero backwards, but for what only a jump joins to it. */
function wayBehind(self: Rings, seat: Seat, onward: readonly Tile[]): Map<Tile, Footprint> {
  const blocks = blocksOf(self.world.board);
  const tiles = [...self.state.paths[seat]!.tiles, ...onward].reverse();
  const way = new Map<Tile, Footprint>();
  let isFresh = true;
  for (const [back, tile] of tiles.entries()) {
    if (tile === tiles[back - 1]) continue;
    const next = way.get(tiles[back - 1]!);
    if (back === 0) way.set(tile, { tile, back, done: 0, isFresh });
    else if (!way.has(tile) && next && stepBetween(blocks, tile, next.tile) !== undefined)
      way.set(tile, { tile, next, back, done: next.done + 1, isFresh });
    else isFresh = false;
  }
  return way;
}
