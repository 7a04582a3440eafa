/** A fair player of mazes to clear: it sees only what is on the screen. */
import { lanesFor, type Board } from '../maze/board';
import { directionTable, wayFrom, type DirectionTable } from '../maze/direction-table';
import { TILE, type Tile } from '../maze/maze';
import { leadsTo, type Lanes } from '../maze/moves';
import type { Nights } from '../rules/nights/state';
import { HUNTER_ABILITIES } from '../rules/nights/hunter';
import type { Command, Seat } from '../rules/command';
import { lanesOfHero } from '../rules/hero';
import { actorAt, tileAt } from '../rules/movement';
import { isGateOpen } from '../rules/nights/gate';
import { woundsNeeded } from '../rules/nights/king/king';
import { tilesMarked } from '../rules/nights/pounce';
import { lengthOfLine } from '../rules/nights/wisps/lines';
import { hasFood, hasPumpkin } from '../rules/world';
import { Runner } from './runner';

/** In movement points. One who pounces is also much quicker. */
const HUNTER_RANGE = { plain: 8, pouncing: 14 };

export function createBot(seat: Seat): (game: Nights) => Command {
  let tonight: { board: Board; runner: Runner; farFood: DirectionTable | null } | null = null;

  return (game) => {
    const { board, hunter, tuning } = game;
    const hero = game.heroes.find((candidate) => candidate.seat === seat);
    if (!hero) return {};
    if (tonight?.board !== board) tonight = { board, runner: new Runner(board), farFood: null };
    const memory = tonight;
    const wants = wantsOf(game, seat);
    const fire = game.king?.fires.flatMap(({ tiles }) => tiles) ?? tilesMarked(game);
    // One that is pouncing is as good as on its mark.
    const [mark] = tilesMarked(game);
    const landed = hunter && mark !== undefined ? actorAt(board.maze, mark) : hunter;

    return memory.runner.commandFor(game, hero, {
      wants,
      shuns: (tile) => fire.includes(tile),
      // The table is worked out again only when it leads to a tile that has since been eaten.
      wayOnward(from) {
        const lanes = lanesOfHero(game, hero);
        if (!memory.farFood || !wants(endOfWay(memory.farFood, lanes, from))) {
          memory.farFood = directionTable(lanes, board.outdoors.filter(wants));
        }
        return wayFrom(memory.farFood, from) ?? undefined;
      },
      stalker:
        landed && hunter?.state !== 'fleeing'
          ? {
              actor: landed,
              lanes: lanesFor(board, HUNTER_ABILITIES),
              speed: tuning.hunterSpeed,
              range: HUNTER_RANGE[tuning.pounce ? 'pouncing' : 'plain'],
            }
          : undefined,
    });
  };
}

/** Every wisp and sweet until the gate opens; against the king, every wisp and then a pumpkin. */
function wantsOf(game: Nights, seat: Seat): (tile: Tile) => boolean {
  const {
    wisps,
    king,
    board: { maze },
  } = game;
  const beds = new Set(
    wisps.flatMap((wisp) => (wisp.state === 'asleep' ? tileAt(maze, wisp) : [])),
  );
  if (king) {
    const savesNow =
      beds.size === 0 || lengthOfLine(game, seat) >= woundsNeeded(game, king.phase) - king.wounds;
    return (tile) => (savesNow ? hasPumpkin(game, tile) : beds.has(tile));
  }
  // No wisp is worth staying for with a werewolf who pounces.
  const stays = beds.size > 0 && !game.tuning.pounce;
  if (isGateOpen(game)) return (tile) => (stays ? beds.has(tile) : maze.tiles[tile] === TILE.gate);
  return (tile) => hasFood(game, tile) || beds.has(tile);
}

function endOfWay(table: DirectionTable, lanes: Lanes, from: Tile): Tile {
  let tile = from;
  for (let way = wayFrom(table, tile); way !== null; way = wayFrom(table, tile)) {
    tile = leadsTo(lanes, tile, way);
  }
  return tile;
}
