/** The last sweets and wisps of a quarter are not gone back for. They hop into a trail that leads the hero on. */
import { directionTable, wayFrom } from '../../maze/direction-table';
import { TILE, type Tile } from '../../maze/maze';
import { leadsTo } from '../../maze/moves';
import { tileAhead, tileAt } from '../../rules/movement';
import { putToSleep } from '../wisps/lines';
import { layFood } from '../../rules/pickups';
import type { Hero, World } from '../../rules/world';
import type { Wisps } from '../wisps/state';
import { WISPS } from '../wisps/wisps';
import { quarterOf, QUARTERS, tilesOf, type Quarter } from './frame';
import type { Quarters } from './state';

export function sweetsIn({ food, board }: World, quarter: Quarter): Tile[] {
  return tilesOf(board.maze, quarter).filter((tile) => food[tile] === TILE.sweet);
}

function sleepersIn({ world: { board }, state: { wisps } }: Wisps, quarter: Quarter): number[] {
  return wisps.flatMap((wisp, member) =>
    wisp.state === 'asleep' && quarterOf(board.maze, tileAt(board.maze, wisp)) === quarter
      ? member
      : [],
  );
}

/** By the shortest way to the sweets of a quarter that is still standing. */
export function layTrail({ world, state }: Quarters, hero: Hero, quarter: Quarter): void {
  const { maze, lanes } = world.board;
  const from = sweetsIn(world, quarter);
  for (const tile of from) layFood(world, tile, TILE.floor);

  const goals = QUARTERS.flatMap((it) =>
    state.quarters[it]!.crumbling ? [] : sweetsIn(world, it),
  );
  const onward = directionTable(lanes, goals);
  const trail: Tile[] = [];
  let tile = tileAhead(maze, hero);
  for (let way = wayFrom(onward, tile); way !== null; way = wayFrom(onward, tile)) {
    tile = leadsTo(lanes, tile, way);
    if (world.food[tile] === TILE.floor) trail.push(tile);
  }
  for (const step of trail) layFood(world, step, TILE.sweet);
  const wisps = WISPS.of(world);
  sleepersIn(wisps, quarter).forEach((member, i) => {
    if (trail.length > 0) putToSleep(wisps, [member], trail[(2 * i + 1) % trail.length]!);
  });
  world.events.push({ type: 'sweets-gathered', from, trail, at: { x: hero.x, y: hero.y } });
}
