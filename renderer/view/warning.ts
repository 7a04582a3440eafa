import { middleOf, type Tile } from '../maze/maze';
import { isInView, type Frame } from './frame';

export const WITCH_FIRE = '#ff2d6f';

/** Tiles that are about to be struck. Each fills as `near` goes from 0 to 1. */
export function drawWarning(frame: Frame, tiles: readonly Tile[], near: number): void {
  const { game, pen, textures } = frame;
  const square = (isFilled: boolean) =>
    textures.painted(`warning ${isFilled}`, 1.3, 1.3, (brush) => {
      brush.scale(brush.canvas.width, brush.canvas.width);
      brush.roundRect(0.13, 0.13, 0.74, 0.74, 0.16);
      Object.assign(brush, { fillStyle: WITCH_FIRE, strokeStyle: '#ff9ab8', lineWidth: 0.07 });
      if (isFilled) brush.fill();
      else brush.stroke();
    });
  for (const at of tiles.map((tile) => middleOf(game.board.maze, tile))) {
    if (!isInView(frame, at)) continue;
    pen.draw(square(true), { ...at, scaleX: 0.25 + 0.75 * near, alpha: 0.75 });
    pen.draw(square(false), at);
  }
}
