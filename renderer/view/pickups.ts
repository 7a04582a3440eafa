import { middleOf, TILE, type Tile, type TileKind } from '../maze/maze';
import type { PickupKind } from '../rules/pickups';
import { cycle, sway, type Frame } from './frame';
import type { Brush, Easel } from './paint/easel';
import { paintSweet } from './paint/sweets';
import { forEachTileInView } from './tiles-in-view';

/** One that keeps still is baked into the ground, and has to stay within its tile. */
interface PickupLook {
  bake?(brush: Brush, easel: Easel, tile: Tile): void;
  draw?(frame: Frame, tile: Tile): void;
}

export const PICKUP_LOOKS: Partial<Record<TileKind, PickupLook>> = {
  [TILE.sweet]: { bake: paintSweet },
  [TILE.pumpkin]: { draw: drawPumpkin },
} satisfies Record<PickupKind, PickupLook>;

const PUMPKIN_SIZE = 1.5;
const CANDLE = '#ff9a2e';
/** A candle does not flicker in a regular loop. */
const FLICKER = [0, 1, 0, 2, 1, 1, 2, 0, 2, 1, 0];

export function drawPickups(frame: Frame): void {
  forEachTileInView(frame, (tile) => PICKUP_LOOKS[frame.game.food[tile]!]?.draw?.(frame, tile));
}

function drawPumpkin(frame: Frame, tile: Tile): void {
  const { game, pen, textures, comfort } = frame;
  const at = middleOf(game.board.maze, tile);
  const isSteady = comfort.reducedFlashing;
  const picture = isSteady ? 0 : FLICKER[cycle(frame, FLICKER.length, 7, tile)];
  const waver = isSteady ? 0 : sway(frame, 0.7, tile / 7) + sway(frame, 1.9, tile / 3) / 2;
  pen.draw(textures.glow(CANDLE, 3), { ...at, alpha: 0.3 + 0.05 * waver });
  pen.draw(textures.drawing({ art: `pickups/pumpkin-${picture}` }, PUMPKIN_SIZE), {
    ...at,
    scaleX: 1 + 0.04 * sway(frame, 1),
  });
}
