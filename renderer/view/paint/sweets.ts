import { middleOf, type Tile } from '../../maze/maze';
import { scramble } from '../../maze/random';
import { paintStamp, type Brush, type Easel } from './easel';

/** By kind, in tiles. Each stays within its tile, so that it can be rubbed out alone. */
const SIZES = [0.46, 0.58, 0.4];

export function paintSweet(brush: Brush, easel: Easel, tile: Tile): void {
  const kind = scramble(tile) % SIZES.length;
  paintStamp(
    brush,
    easel,
    { art: `pickups/sweet-${kind}` },
    { ...middleOf(easel.maze, tile), size: SIZES[kind]! },
  );
}
