import FlatQueue from 'flatqueue';
import { DIRECTIONS, opposite, type Direction } from './direction';
import type { Tile } from './maze';
import { costOf, isOpen, leadsTo, type Lanes } from './moves';

const NONE = -1;

/** For every tile, the first move of a cheapest way to the nearest goal, and that way's cost. */
export interface DirectionTable {
  readonly way: Int8Array;
  readonly cost: Int32Array;
}

/** Spreads outward from the goals, which works because every move costs the same both ways. */
export function directionTable(lanes: Lanes, goals: readonly Tile[]): DirectionTable {
  const way = new Int8Array(lanes.tileCount).fill(NONE);
  const cost = new Int32Array(lanes.tileCount).fill(NONE);
  const frontier = new FlatQueue<Tile>();
  for (const goal of goals) {
    cost[goal] = 0;
    frontier.push(goal, 0);
  }
  for (let tile = frontier.pop(); tile !== undefined; tile = frontier.pop()) {
    for (const dir of DIRECTIONS) {
      if (!isOpen(lanes, tile, dir)) continue;
      const next = leadsTo(lanes, tile, dir);
      const total = cost[tile]! + costOf(lanes, tile, dir);
      if (cost[next] !== NONE && cost[next]! <= total) continue;
      cost[next] = total;
      way[next] = opposite(dir);
      frontier.push(next, total);
    }
  }
  return { way, cost };
}

/** `null` at a goal, and where no goal can be reached. */
export function wayFrom(table: DirectionTable, tile: Tile): Direction | null {
  const way = table.way[tile];
  return way === NONE ? null : (way as Direction);
}

export function reachesGoal(table: DirectionTable, tile: Tile): boolean {
  return table.cost[tile] !== NONE;
}
