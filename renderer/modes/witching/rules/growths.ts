/** Putting a quarter's shape, and its wisps, into the maze. */
import { TILE, type Tile, type TileKind } from '../../../maze/maze';
import { sendHome } from '../../../rules/crypt';
import { tileAt } from '../../../rules/movement';
import { changeNightsTiles } from '../../../rules/nights/game';
import { barWays, hangDoors } from '../../../rules/nights/places/doors';
import { putToSleep } from '../../../rules/nights/wisps/lines';
import { isFrenzy, twistsSoFar } from './clock';
import { tilesOf, type Quarter } from './frame';
import type { Growth, Hour } from './state';
import { TWISTS } from './tuning';

/** The shape that it has now, or that many regrowths from now. */
export function growthOf({ plan, quarters }: Hour, quarter: Quarter, later = 0): Growth {
  const growths = plan.growths[quarter]!;
  return growths[(quarters[quarter]!.regrowths + later) % growths.length]!;
}

/** The tiles of the quarter's present shape that the bells so far have woken. */
export function wokenIn(game: Hour, quarter: Quarter): [Tile, TileKind][] {
  const woken = twistsSoFar(game).flatMap<TileKind>((twist) => TWISTS[twist]);
  const { dormant } = growthOf(game, quarter);
  return tilesOf(quarter).flatMap((tile, spot) =>
    woken.filter((kind) => kind === dormant[spot]).map((kind): [Tile, TileKind] => [tile, kind]),
  );
}

export function reshape(game: Hour, changes: ReadonlyMap<Tile, TileKind>): void {
  const hung = game.doors;
  changeNightsTiles(game, changes);
  hangDoors(game);
  game.doors = game.doors.map((door) => hung.find(({ tile }) => tile === door.tile) ?? door);
  barWays(game);
  // The shortest way home may now be behind them.
  for (const ghost of game.ghosts) if (ghost.state === 'eyes') sendHome(game, ghost);
}

function wispsPerQuarter(game: Hour): number {
  const { hour } = game.plan;
  return isFrenzy(game) ? hour.frenzyWisps : hour.wispsPerQuarter;
}

/** Any that a wall has risen over go to the first bed. Saved wisps' places in the list are used again. */
export function sowWisps(game: Hour, quarter: Quarter, count = wispsPerQuarter(game)): void {
  const { wisps, board } = game;
  const beds = growthOf(game, quarter).beds.map((spot) => tilesOf(quarter)[spot]!);
  const walledUp = wisps.flatMap((wisp, member) =>
    wisp.state === 'asleep' && board.maze.tiles[tileAt(board.maze, wisp)] === TILE.wall
      ? member
      : [],
  );
  putToSleep(game, walledUp, beds[0]!);

  for (const bed of beds.slice(0, count)) {
    const spare = wisps.findIndex(({ state }) => state === 'saved');
    const member = spare < 0 ? wisps.length : spare;
    if (member >= game.plan.hour.mostWisps) return;
    wisps[member] = { x: 0, y: 0, state: 'saved' };
    putToSleep(game, [member], bed);
  }
}
