/** Candles stand on a block's corners, and between them is what a ghost would get for them all. */
import type { Point, Tile } from '../../../maze/maze';
import { GOLD } from '../../../view/effects';
import { sway, type Frame } from '../../../view/frame';
import { inside } from '../../rings/presentation/shapes';
import { candled, prizeOf } from '../candles';
import { blockOf } from '../claims';
import type { Turf } from '../state';
import { CANDLE } from './art';
import { middleOfBlock, riseIn } from './plots';

/** In tiles. A candle stands on the wall, where it cannot be taken for a sweet. */
const INSET = 0.72;
const SIZES = { candle: 1.35, halo: 1.5, prize: 0.62 };

export function placeOfCandle(self: Turf, block: Tile, corner: Tile): Point {
  const { rim } = blockOf(self, block);
  const { x, y } = inside(self.world.board.maze, rim, INSET)[rim.indexOf(corner)]!;
  return { x, y: y - 0.25 };
}

export function drawCandles(frame: Frame, self: Turf): void {
  const { pen, textures } = frame;
  const { clock, board } = self.world;
  for (const claim of candled(self)) {
    const block = blockOf(self, claim.block);
    // They burn down to half their height.
    const left = 1 - Math.floor((4 * (clock - claim.since)) / self.tuning.burnTicks) / 8;
    claim.candles.forEach((corner, i) => {
      const at = placeOfCandle(self, claim.block, corner);
      const alpha = frame.comfort.reducedFlashing ? 0.7 : 0.7 + 0.2 * sway(frame, 1.2, i / 4);
      pen.draw(textures.glow(GOLD, SIZES.halo), { x: at.x, y: at.y - 0.25, alpha });
      pen.draw(textures.drawing(CANDLE, SIZES.candle), { ...at, scaleX: 1, scaleY: left });
    });
    const { x, y } = middleOfBlock(board.maze, block);
    const prize = textures.label(`+${prizeOf(self, claim)}`, GOLD, SIZES.prize);
    pen.draw(prize, { x, y: y - riseIn(frame) + 0.62 });
  }
}
