/**
 * Where each line lies, in whole tiles. Steps would not do: a turn that is taken a little late adds
 * some, and would cost a player the ring.
 */
import type { Blocks } from '../../maze/blocks';
import { DIRECTIONS, type Direction } from '../../maze/direction';
import { beside } from '../../maze/loops';
import type { Tile } from '../../maze/maze';
import type { Seat } from '../../rules/command';
import { tileAt } from '../../rules/movement';
import type { Hero } from '../../rules/world';
import { lengthOfLine } from '../wisps/lines';
import { SPARE_PLACES } from '../wisps/trail';
import { WISPS } from '../wisps/wisps';
import { TILES_BEYOND_LINE, type Path, type Rings } from './state';

export const noPath = (): Path => ({ tiles: [], laid: 0, led: 0 });

export function wispsLedBy({ world }: Rings, seat: Seat): number {
  return lengthOfLine(WISPS.of(world), seat);
}

/** The longest ring that so many wisps can make. */
export function reachOf({ tuning }: Rings, wisps: number): number {
  return wisps > 0 ? wisps + tuning.grace : 0;
}

/** Returns whether the line lies otherwise than when this was last asked. */
export function followHero(self: Rings, hero: Hero): boolean {
  const path = self.state.paths[hero.seat]!;
  const { tiles } = path;
  const [tile, led] = [tileAt(self.world.board.maze, hero), wispsLedBy(self, hero.seat)];
  const hasMoved = tile !== tiles[tiles.length - 1];
  if (!hasMoved && led === path.led) return false;
  if (hasMoved) tiles.push(tile);
  // Many wisps that join at once bunch at the tail, and string out only as the hero goes on.
  const longest = led + self.tuning.grace;
  path.laid = Math.min(path.laid + Number(hasMoved), longest + SPARE_PLACES, tiles.length - 1);
  path.led = led;
  const forgotten = tiles.length - 1 - longest - TILES_BEYOND_LINE;
  if (forgotten > 0) tiles.splice(0, forgotten);
  return true;
}

/** From the tail to the hero. */
export function tilesUnder(self: Rings, { tiles, laid, led }: Path): Tile[] {
  return tiles.slice(-1 - Math.min(laid, reachOf(self, led)));
}

/** `undefined` where a hero has come by a tunnel or a passage. */
export function stepBetween({ width, links }: Blocks, from: Tile, to: Tile): Direction | undefined {
  return DIRECTIONS.find((dir) => links[from]! & (1 << dir) && beside(width, from, dir) === to);
}
