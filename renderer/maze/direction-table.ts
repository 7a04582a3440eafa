import FlatQueue from 'flatqueue';
import type { Tile } from './maze';
import { costOf, isOpen, leadsTo, wayBack, type Lanes } from './moves';

const NONE = -1;

/** For every tile, the first move of a cheapest way to the nearest goal, and that way's cost. */
export interface DirectionTable {
  readonly way: Int8Array;
  readonly cost: Int32Array;
}

export function directionTable(lanes: Lanes, goals: readonly Tile[]): DirectionTable {
  const table = { way: new Int8Array(lanes.tileCount), cost: new Int32Array(lanes.tileCount) };
  redirect(table, lanes, goals);
  return table;
}

/**
 * Points a table at other goals, in place. It spreads outward from them, which works because every
 * move costs the same both ways.
 */
export function redirect(
  { way, cost }: DirectionTable,
  lanes: Lanes,
  goals: readonly Tile[],
): void {
  way.fill(NONE);
  cost.fill(NONE);
  const frontier = new FlatQueue<Tile>();
  for (const goal of goals) {
    cost[goal] = 0;
    frontier.push(goal, 0);
  }
  for (let tile = frontier.pop(); tile !== undefined; tile = frontier.pop()) {
    for (let out = 0; out < lanes.wayCount; out++) {
      if (!isOpen(lanes, tile, out)) continue;
      const next = leadsTo(lanes, tile, out);
      const total = cost[tile]! + costOf(lanes, tile, out);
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
