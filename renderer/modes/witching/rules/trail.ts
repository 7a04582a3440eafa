/** The last sweets and wisps of a quarter are not gone back for. They hop into a trail that leads the hero on. */
import { directionTable, wayFrom } from '../../../maze/direction-table';
import { TILE, type Tile } from '../../../maze/maze';
import { leadsTo } from '../../../maze/moves';
import { tileAhead, tileAt } from '../../../rules/movement';
import { putToSleep } from '../../../rules/nights/wisps/lines';
import { layFood } from '../../../rules/pickups';
import type { Hero } from '../../../rules/world';
import { quarterOf, QUARTERS, tilesOf, type Quarter } from './frame';
import type { Hour } from './state';

export function sweetsIn({ food }: Hour, quarter: Quarter): Tile[] {
  return tilesOf(quarter).filter((tile) => food[tile] === TILE.sweet);
}

function sleepersIn({ wisps, board }: Hour, quarter: Quarter): number[] {
  return wisps.flatMap((wisp, member) =>
    wisp.state === 'asleep' && quarterOf(tileAt(board.maze, wisp)) === quarter ? member : [],
  );
}

/** By the shortest way to the sweets of a quarter that is still standing. */
export function layTrail(game: Hour, hero: Hero, quarter: Quarter): void {
  const { maze, lanes } = game.board;
  const from = sweetsIn(game, quarter);
  for (const tile of from) layFood(game, tile, TILE.floor);

  const goals = QUARTERS.flatMap((it) => (game.quarters[it]!.crumbling ? [] : sweetsIn(game, it)));
  const onward = directionTable(lanes, goals);
  const trail: Tile[] = [];
  let tile = tileAhead(maze, hero);
  for (let way = wayFrom(onward, tile); way !== null; way = wayFrom(onward, tile)) {
    tile = leadsTo(lanes, tile, way);
    if (game.food[tile] === TILE.floor) trail.push(tile);
  }
  for (const step of trail) layFood(game, step, TILE.sweet);
  sleepersIn(game, quarter).forEach((member, i) => {
    if (trail.length > 0) putToSleep(game, [member], trail[(2 * i + 1) % trail.length]!);
  });
  game.events.push({ type: 'sweets-gathered', from, trail, at: { x: hero.x, y: hero.y } });
}
