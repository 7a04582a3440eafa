/**
 * Where each line lies, in whole tiles. Steps would not do: a turn that is taken a little late adds
 * some, and would cost a player the ring. They count only where a hero dithers, as its wisps then bunch.
 */
import type { Blocks } from '../../maze/blocks';
import { DOWN, LEFT, RIGHT, UP, type Direction } from '../../maze/direction';
import { beside } from '../../maze/loops';
import { gridDistance, type Maze, type Tile } from '../../maze/maze';
import { otherEnd } from '../../maze/passages';
import type { Seat } from '../../rules/command';
import { tileAt } from '../../rules/movement';
import { LATE_TURN_STEPS } from '../../rules/tuning';
import { STEPS_PER_TILE, type Tenths } from '../../rules/units';
import type { Hero } from '../../rules/world';
import { heroLineOf, lengthOfLine } from '../wisps/lines';
import { forget, LONGEST_WALK, placeOfCrumb, SPARE_PLACES } from '../wisps/trail';
import { WISPS } from '../wisps/wisps';
import { TILES_BEYOND_LINE, type Path, type Rings } from './state';

/** The longest way over a tile that counts as one: past its centre, and back for a late turn. */
const CROSSING: Tenths = STEPS_PER_TILE + 2 * LATE_TURN_STEPS;
/** Into a tile and out again. */
const SHORT_OF_CENTRE: Tenths = 7;

export const noPath = (): Path => ({ tiles: [], laid: 0, walked: 0, led: 0 });

export function wispsLedBy({ world }: Rings, seat: Seat): number {
  return lengthOfLine(WISPS.of(world), seat);
}

export function longestLine(self: Rings): number {
  return Math.max(...self.world.heroes.map(({ seat }) => wispsLedBy(self, seat)));
}

/** The longest ring that so many wisps can make. */
export function reachOf({ tuning }: Rings, wisps: number): number {
  return wisps > 0 ? wisps + tuning.grace : 0;
}

/** Since this was last asked. A line that has gone `onward` is new only at its head, on a tile that it was not on. */
type Change = 'none' | 'onward' | 'other';

export function followHero(self: Rings, hero: Hero): Change {
  const path = self.state.paths[hero.seat]!;
  const [{ maze }, { tiles }] = [self.world.board, path];
  const line = heroLineOf(WISPS.of(self.world), hero.seat);
  const led = line?.members.length ?? 0;
  path.walked += stepsBeyond(line?.trail.at(-1), hero);
  const added = walkOnto(maze, path, tileAt(maze, hero));
  if (added === 0 && led === path.led) return 'none';
  const isOnward =
    added === 1 && led === path.led && tiles.indexOf(tiles.at(-1)!) === tiles.length - 1;
  // Many wisps that join at once bunch at the tail, and string out only as the hero goes on.
  const longest = led + self.tuning.grace;
  const trailed = Math.floor((line?.trail.length ?? 0) / STEPS_PER_TILE) + self.tuning.grace;
  const most = Math.min(trailed, longest + SPARE_PLACES, tiles.length - 1);
  path.laid = Math.max(0, Math.min(path.laid + added, most));
  path.led = led;
  const forgotten = tiles.length - 1 - longest - TILES_BEYOND_LINE;
  forget(tiles, forgotten);
  return isOnward ? 'onward' : 'other';
}

/** The wisps follow after rings have had their turn, so a trail ends where its hero was a tick ago. */
function stepsBeyond(crumb: number | undefined, hero: Hero): Tenths {
  const steps = crumb === undefined ? 0 : gridDistance(placeOfCrumb(crumb), hero);
  return steps > LONGEST_WALK ? 1 : steps;
}

/** Returns how much longer that makes the path. A tile that was left again short of its centre is taken back. */
function walkOnto(maze: Maze, path: Path, tile: Tile): -1 | 0 | 1 {
  const { tiles, walked } = path;
  const last = tiles.at(-1);
  if (tile === last) {
    if (walked < CROSSING + STEPS_PER_TILE) return 0;
    path.walked -= STEPS_PER_TILE;
  } else if (otherEnd(maze, tile) === last) {
    // A passage's two ends take no more line than one tile.
    tiles[tiles.length - 1] = tile;
    return 0;
  } else if (tile === tiles.at(-2) && walked < SHORT_OF_CENTRE) {
    tiles.pop();
    path.walked += CROSSING;
    return -1;
  } else path.walked = Math.max(0, walked - CROSSING);
  tiles.push(tile);
  return 1;
}

/** From the tail to the hero. */
export function tilesUnder(self: Rings, { tiles, laid, led }: Path): Tile[] {
  return tiles.slice(-1 - Math.min(laid, reachOf(self, led)));
}

/** `undefined` where a hero has come by a tunnel or a passage. */
export function stepBetween({ width, links }: Blocks, from: Tile, to: Tile): Direction | undefined {
  const by = to - from;
  const dir = by === -width ? UP : by === width ? DOWN : by < 0 ? LEFT : RIGHT;
  return links[from]! & (1 << dir) && beside(width, from, dir) === to ? dir : undefined;
}
