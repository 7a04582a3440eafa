import { middleOf, type Tile } from '../../maze/maze';
import { scramble } from '../../maze/random';
import { paintStamp, type Brush, type Scenery } from './scenery';

/** By kind, in tiles. Each stays within its tile, so that it can be rubbed out alone. */
const SIZES = [0.46, 0.58, 0.4];

export function paintSweet(brush: Brush, scenery: Scenery, tile: Tile): void {
  const kind = scramble(tile) % SIZES.length;
  paintStamp(
    brush,
    scenery,
    { art: `pickups/sweet-${kind}` },
    { ...middleOf(scenery.maze, tile), size: SIZES[kind]! },
  );
}
