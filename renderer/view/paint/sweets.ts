import { TILE, type Tile } from '../../maze/maze';
import { scramble } from '../../maze/random';
import type { Area } from '../../maze/wall-outline';
import { forEachTile, paintStamp, type Brush, type Scenery } from './scenery';

/** By kind, in tiles. Each stays within its tile, so that it can be rubbed out alone. */
const SIZES = [0.46, 0.58, 0.4];

export function paintSweets(
  brush: Brush,
  scenery: Scenery,
  area: Area,
  isUneaten: (tile: Tile) => boolean,
): void {
  const { maze } = scenery;
  forEachTile(maze, area, (x, y, tile) => {
    if (maze.tiles[tile] !== TILE.sweet || !isUneaten(tile)) return;
    const kind = scramble(tile) % SIZES.length;
    paintStamp(
      brush,
      scenery,
      { art: `pickups/sweet-${kind}` },
      {
        x: x + 0.5,
        y: y + 0.5,
        size: SIZES[kind]!,
      },
    );
  });
}
