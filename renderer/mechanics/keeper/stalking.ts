/** A keeper on foot. Unlike a ghost it knows the way, but like one it does not turn back. */
import type { Sights } from '../../bot/senses';
import { opposite, type Direction } from '../../maze/direction';
import { directionTable, reachesGoal } from '../../maze/direction-table';
import type { Tile } from '../../maze/maze';
import { leadsTo } from '../../maze/moves';
import { waysOn } from '../../rules/greedy';
import { isAtCentre, putOn, setOff, stop, tileAhead, tileAt } from '../../rules/movement';
import { shareOfHeroSpeed, travel } from '../../rules/travel';
import { percentOf, type Speed } from '../../rules/units';
import { isDeadly, phaseOf, preyOf } from './stances';
import type { Keeper } from './state';

/** In movement points: how far off a bot keeps. */
const RANGE = 6;

/** At a centre: which of the ways on it takes. `null` to stand. */
export type Steer = (tile: Tile, ways: readonly Direction[]) => Direction | null;

export function speedOf(self: Keeper): Speed {
  return shareOfHeroSpeed(self.world, phaseOf(self).percent);
}

export function wayTowards(
  { world: { board } }: Keeper,
  goals: readonly Tile[],
  tile: Tile,
  ways: readonly Direction[],
): Direction {
  const table = directionTable(board.lanes, goals);
  const costOf = (way: Direction): number => {
    const next = leadsTo(board.lanes, tile, way);
    return reachesGoal(table, next) ? table.cost[next]! : Infinity;
  };
  return ways.reduce((a, b) => (costOf(b) < costOf(a) ? b : a));
}

export function wayToPrey(self: Keeper, tile: Tile, ways: readonly Direction[]): Direction {
  return wayTowards(self, [tileAhead(self.world.board.maze, preyOf(self))], tile, ways);
}

/** One tick of a hunt, if that is what it is doing. */
export function stalk(
  self: Keeper,
  steer: Steer = (tile, ways) => wayToPrey(self, tile, ways),
  percent = 100,
): void {
  if (!isDeadly(self)) return;
  const { world, state } = self;
  const { body } = state;
  const { maze, lanes } = world.board;
  const goOn = (back: Direction | null): void => {
    const tile = tileAt(maze, body);
    const ways = waysOn(lanes, tile, back);
    const way = ways.length > 0 ? steer(tile, ways) : null;
    if (way === null) stop(body);
    else setOff(body, lanes, tile, way);
  };
  if (body.effort === 0) {
    putOn(body, maze, tileAt(maze, body));
    goOn(null);
  }
  travel(world, body, percentOf(speedOf(self), percent), () => {
    if (isAtCentre(body)) goOn(opposite(body.dir));
    return true;
  });
}

export function showStalking(self: Keeper, sights: Sights): void {
  const { stance, body } = self.state;
  if (stance !== 'hunting') return;
  sights.threats.push(body);
  const { lanes } = self.world.board;
  sights.stalker = { actor: body, lanes, speed: Math.max(1, speedOf(self)), range: RANGE };
}
