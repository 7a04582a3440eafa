/** The rings that a hero could close from where it is. The screen shows these, and pilots go by them. */
import { blocksOf, type Block } from '../../maze/blocks';
import { DIRECTIONS, UP, type Direction } from '../../maze/direction';
import { beside, type Loop } from '../../maze/loops';
import type { Tile } from '../../maze/maze';
import { isOpen } from '../../maze/moves';
import type { Seat } from '../../rules/command';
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
 * `onward` are tiles that it is taken to have gone on to.
 */
export function lapsOf(
  self: Rings,
  seat: Seat,
  mostShort: number,
  onward: readonly Tile[] = [],
): Lap[] {
  const { board } = self.world;
  const { width, links } = blocksOf(board);
  const way = wayBehind(self, seat, onward);
  if (way.length < 2) return [];
  const laid = self.state.paths[seat]!.laid + onward.length;
  const stepsBack = new Map(way.map((tile, back) => [tile, back]));
  const [beds, led] = [bedsTaken(WISPS.of(self.world)), wispsLedBy(self, seat)];

  const laps: Lap[] = [];
  const reached = new Map<Tile, Lead>([[way[0]!, { tile: way[0]!, steps: 0, woken: 0 }]]);
  for (const lead of reached.values()) {
    if (lead.steps === LONGEST_REST) break;
    for (const dir of STRAIGHT_FIRST[lead.dir ?? UP]!) {
      if (!(links[lead.tile]! & (1 << dir)) || !isOpen(board.lanes, lead.tile, dir)) continue;
      const tile = beside(width, lead.tile, dir);
      const done = stepsBack.get(tile);
      if (done === undefined) {
        const woken = lead.woken + Number(beds.has(tile));
        if (!reached.has(tile))
          reached.set(tile, { tile, dir, from: lead, steps: lead.steps + 1, woken });
      } else if (done > 0 && done + lead.steps >= 3) {
        const length = done + lead.steps + 1;
        const short = Math.max(0, length - reachOf(self, led + lead.woken), done - laid);
        if (short > mostShort) continue;
        const loop = way
          .slice(0, done + 1)
          .reverse()
          .concat(tilesTo(lead));
        const blocks = darkBlocksIn(self, loop);
        if (blocks.length > 0) laps.push({ loop, done, blocks, short });
      }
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

/** From the hero backwards, as far as a jump or a tile that it has been on since. */
function wayBehind(self: Rings, seat: Seat, onward: readonly Tile[]): Tile[] {
  const blocks = blocksOf(self.world.board);
  const tiles = [...self.state.paths[seat]!.tiles, ...onward].reverse();
  const seen = new Set<Tile>();
  for (const [i, tile] of tiles.entries()) {
    if (seen.has(tile) || (i > 0 && stepBetween(blocks, tile, tiles[i - 1]!) === undefined)) break;
    seen.add(tile);
  }
  return [...seen];
}
