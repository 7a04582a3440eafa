/** A fair player of mazes to clear: it sees only what is on the screen. */
import type { Board } from '../maze/board';
import { directionTable, wayFrom, type DirectionTable } from '../maze/direction-table';
import type { Tile } from '../maze/maze';
import { leadsTo, type Lanes } from '../maze/moves';
import type { Command, Seat } from '../rules/command';
import { lanesOfHero } from '../rules/hero';
import type { World } from '../rules/world';
import { Runner } from './runner';
import { sightsOf } from './senses';
import { wantsOf } from './wants';

export function createBot(seat: Seat): (game: World) => Command {
  let tonight: { board: Board; runner: Runner; farFood: DirectionTable | null } | null = null;

  return (game) => {
    const { board } = game;
    const hero = game.heroes.find((candidate) => candidate.seat === seat);
    if (!hero) return {};
    if (tonight?.board !== board) tonight = { board, runner: new Runner(board), farFood: null };
    const memory = tonight;
    // It chooses once a move, and working this out is most of a tick.
    let wanted: ((tile: Tile) => boolean) | undefined;
    const wants = (tile: Tile): boolean => (wanted ??= wantsOf(game, hero))(tile);
    const { marked, stalker } = sightsOf(game);

    return memory.runner.commandFor(game, hero, {
      wants,
      shuns: (tile) => marked.includes(tile),
      // The table is worked out again only when it leads to a tile that has since been eaten.
      wayOnward(from) {
        const lanes = lanesOfHero(game, hero);
        if (!memory.farFood || !wants(endOfWay(memory.farFood, lanes, from))) {
          memory.farFood = directionTable(lanes, board.outdoors.filter(wants));
        }
        return wayFrom(memory.farFood, from) ?? undefined;
      },
      stalker,
    });
  };
}

function endOfWay(table: DirectionTable, lanes: Lanes, from: Tile): Tile {
  let tile = from;
  for (let way = wayFrom(table, tile); way !== null; way = wayFrom(table, tile)) {
    tile = leadsTo(lanes, tile, way);
  }
  return tile;
}
