import FlatQueue from 'flatqueue';
import type { Tile } from './maze';
import { wayBack, type Lanes, type Moves } from './moves';

const NONE = -1;

/** For every tile, the first move of a cheapest way to the nearest goal, and that way's cost. */
export interface DirectionTable {
  readonly way: Int8Array;
  readonly cost: Int32Array;
}

export function directionTable(lanes: Lanes, goals: readonly Tile[]): DirectionTable {
  const table = emptyTable(lanes);
  redirect(table, lanes, goals);
  return table;
}

/** Points a table at other goals, in place. It spreads from them, back along the moves that come in. */
export function redirect(table: DirectionTable, lanes: Lanes, goals: readonly Tile[]): void {
  spread(table, lanes.incoming, lanes.wayCount, goals);
}

/** By tile, the cost of getting there from the nearest start; negative where there is no way. */
export function costsFrom(lanes: Lanes, starts: readonly Tile[]): Int32Array {
  const table = emptyTable(lanes);
  spread(table, lanes, lanes.wayCount, starts);
  return table.cost;
}

function emptyTable({ tileCount }: Lanes): DirectionTable {
  return { way: new Int8Array(tileCount), cost: new Int32Array(tileCount) };
}

/** The order of trying ways settles ties, and so is part of the rules that replays depend on. */
function spread(
  { way, cost }: DirectionTable,
  moves: Moves,
  wayCount: number,
  sources: readonly Tile[],
): void {
  way.fill(NONE);
  cost.fill(NONE);
  const frontier = new FlatQueue<Tile>();
  for (const source of sources) {
    cost[source] = 0;
    frontier.push(source, 0);
  }
  for (let tile = frontier.pop(); tile !== undefined; tile = frontier.pop()) {
    for (let out = 0; out < wayCount; out++) {
      const lane = tile * wayCount + out;
      if (moves.cost[lane] === 0) continue;
      const next = moves.to[lane]!;
      const total = cost[tile]! + moves.cost[lane]!;
      if (cost[next] !== NONE && cost[next]! <= total) continue;
      cost[next] = total;
      way[next] = wayBack(out);
      frontier.push(next, total);
    }
  }
}

/** An index into `WAYS`; `null` at a goal, and where no goal can be reached. */
export function wayFrom(table: DirectionTable, tile: Tile): number | null {
  const way = table.way[tile]!;
  return way === NONE ? null : way;
}

export function reachesGoal(table: DirectionTable, tile: Tile): boolean {
  return table.cost[tile] !== NONE;
}
