/** A fair player of mazes to clear: it sees only what is on the screen. */
import { lanesFor, type Board } from '../maze/board';
import { directionTable, wayFrom, type DirectionTable } from '../maze/direction-table';
import type { Tile } from '../maze/maze';
import { leadsTo, type Lanes } from '../maze/moves';
import type { Nights } from '../rules/nights/state';
import { HUNTER_ABILITIES } from '../rules/nights/hunter';
import type { Command, Seat } from '../rules/command';
import { lanesOfHero } from '../rules/hero';
import { hasFood } from '../rules/world';
import { Runner } from './runner';

export function createBot(seat: Seat): (game: Nights) => Command {
  let tonight: { board: Board; runner: Runner; farFood: DirectionTable | null } | null = null;

  return (game) => {
    const { board, hunter, tuning } = game;
    const hero = game.heroes.find((candidate) => candidate.seat === seat);
    if (!hero) return {};
    if (tonight?.board !== board) tonight = { board, runner: new Runner(board), farFood: null };
    const memory = tonight;
    const wants = (tile: Tile): boolean => hasFood(game, tile);

    return memory.runner.commandFor(game, hero, {
      wants,
      // The table is worked out again only when it leads to a tile that has since been eaten.
      wayOnward(from) {
        const lanes = lanesOfHero(game, hero);
        if (!memory.farFood || !wants(endOfWay(memory.farFood, lanes, from))) {
          memory.farFood = directionTable(lanes, board.outdoors.filter(wants));
        }
        return wayFrom(memory.farFood, from) ?? undefined;
      },
      stalker:
        hunter && hunter.state !== 'fleeing'
          ? { actor: hunter, lanes: lanesFor(board, HUNTER_ABILITIES), speed: tuning.hunterSpeed }
          : undefined,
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
