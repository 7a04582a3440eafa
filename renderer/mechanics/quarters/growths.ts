/** Putting a quarter's shape, and its wisps, into the maze. */
import { TILE, type Tile, type TileKind } from '../../maze/maze';
import { sendHome } from '../../rules/crypt';
import { tileAt } from '../../rules/movement';
import { changeTiles } from '../../rules/tile-changes';
import type { World } from '../../rules/world';
import { TWISTS, twistsSoFar } from '../bells/bells';
import { isFrenzy } from '../midnight/midnight';
import { putToSleep } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';
import { tilesOf, type Quarter } from './frame';
import type { Growth, Quarters } from './state';

/** The shape that it has now, or that many regrowths from now. */
export function growthOf({ tuning, state }: Quarters, quarter: Quarter, later = 0): Growth {
  const growths = tuning.growths[quarter]!;
  return growths[(state.quarters[quarter]!.regrowths + later) % growths.length]!;
}

/** The tiles of the quarter's present shape that the bells so far have woken. */
export function wokenIn(self: Quarters, quarter: Quarter): [Tile, TileKind][] {
  const woken = twistsSoFar(self.world).flatMap<TileKind>((twist) => TWISTS[twist]);
  const { dormant } = growthOf(self, quarter);
  return tilesOf(self.world.board.maze, quarter).flatMap((tile, spot) =>
    woken.filter((kind) => kind === dormant[spot]).map((kind): [Tile, TileKind] => [tile, kind]),
  );
}

export function reshape(world: World, changes: ReadonlyMap<Tile, TileKind>): void {
  changeTiles(world, changes);
  // The shortest way home may now be behind them.
  for (const ghost of world.ghosts) if (ghost.state === 'eyes') sendHome(world, ghost);
}

function bedsOf(self: Quarters, quarter: Quarter): Tile[] {
  const tiles = tilesOf(self.world.board.maze, quarter);
  return growthOf(self, quarter).beds.map((spot) => tiles[spot]!);
}

function wispsPerQuarter({ world, tuning }: Quarters): number {
  return isFrenzy(world) ? tuning.frenzyWisps : tuning.wispsPerQuarter;
}

/** Any that a wall has risen over go to the first bed. Saved wisps' places in the list are used again. */
export function sowWisps(self: Quarters, quarter: Quarter, count = wispsPerQuarter(self)): void {
  const [{ maze }, flock] = [self.world.board, WISPS.of(self.world)];
  const { wisps } = flock.state;
  const beds = bedsOf(self, quarter);
  const walledUp = wisps.flatMap((wisp, member) =>
    wisp.state === 'asleep' && maze.tiles[tileAt(maze, wisp)] === TILE.wall ? member : [],
  );
  putToSleep(flock, walledUp, beds[0]!);

  for (const bed of beds.slice(0, count)) sowWisp(self, bed);
}

/** On that tile, or the nearest that is free. Returns its place in `wisps`, if there was room. */
export function sowWisp({ world, tuning }: Quarters, bed: Tile): number | undefined {
  const flock = WISPS.of(world);
  const { wisps } = flock.state;
  const spare = wisps.findIndex(({ state }) => state === 'saved');
  const member = spare < 0 ? wisps.length : spare;
  if (member >= tuning.mostWisps) return undefined;
  wisps[member] = { x: 0, y: 0, state: 'saved' };
  putToSleep(flock, [member], bed);
  return member;
}
