import type { Tile } from '../maze/maze';
import type { Frame } from './frame';
import { forEachTile } from './paint/easel';

/** With a tile to spare all round, for what is drawn bigger than its own. */
export function forEachTileInView({ game, view }: Frame, visit: (tile: Tile) => void): void {
  const area = {
    x: Math.floor(view.x) - 1,
    y: Math.floor(view.y) - 1,
    width: view.width + 3,
    height: view.height + 3,
  };
  forEachTile(game.board.maze, area, (_x, _y, tile) => visit(tile));
}
