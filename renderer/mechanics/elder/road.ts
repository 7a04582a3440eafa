/** The shortest way from where the elder wisp sleeps to a gate. It takes no other. */
import type { Board } from '../../maze/board';
import { directionTable, wayFrom } from '../../maze/direction-table';
import { landmarks } from '../../maze/landmarks';
import { gridDistance, TILE, type Point, type Tile } from '../../maze/maze';
import { leadsTo } from '../../maze/moves';
import { centreOf } from '../../rules/movement';
import { STEPS_PER_TILE, STRIDE } from '../../rules/units';

/** How far along the road it is, is measured as speed is added up. This is one move of it. */
export const PER_MOVE = STRIDE * STEPS_PER_TILE;

/** A board is replaced and never altered. */
const found = new WeakMap<Board, readonly Tile[]>();

/** With both its ends. Where there is no way to a gate, it goes nowhere. */
export function roadOf(board: Board): readonly Tile[] {
  const known = found.get(board);
  if (known) return known;
  const { maze, lanes, farthestTile } = board;
  const table = directionTable(lanes, landmarks(maze, TILE.gate));
  const road = [landmarks(maze, TILE.elder)[0] ?? farthestTile];
  for (let way = wayFrom(table, road[0]!); way !== null; way = wayFrom(table, road.at(-1)!))
    road.push(leadsTo(lanes, road.at(-1)!, way));
  found.set(board, road);
  return road;
}

export function lengthOfRoad(board: Board): number {
  return (roadOf(board).length - 1) * PER_MOVE;
}

/** In tenths, and not always whole ones. Through a tunnel or a passage it waits, and is then there. */
export function placeOnRoad(board: Board, along: number): Point {
  const road = roadOf(board);
  const move = Math.min(Math.floor(along / PER_MOVE), road.length - 1);
  const from = centreOf(board.maze, road[move]!);
  const to = centreOf(board.maze, road[move + 1] ?? road[move]!);
  const share = gridDistance(from, to) > STEPS_PER_TILE ? 0 : (along % PER_MOVE) / PER_MOVE;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
