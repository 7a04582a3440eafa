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
  const { food } = frame.game;
  forEachTileInView(frame, (tile) => {
    if (food[tile] !== TILE.floor) PICKUP_LOOKS[food[tile]!]?.draw?.(frame, tile);
  });
}

function drawPumpkin(frame: Frame, tile: Tile): void {
  const { game, pen, textures, comfort } = frame;
  const at = middleOf(game.board.maze, tile);
  const isSteady = comfort.reducedFlashing;
  const picture = isSteady ? 0 : FLICKER[cycle(frame, FLICKER.length, 7, tile)]!;
  // In a few sizes, since one that is scaled costs several times as much to draw.
  const swell = Math.round(2 * sway(frame, 1));
  const texture = textures.assembled(`pumpkin ${picture} ${swell}`, () => ({
    layers: [{ art: `pickups/pumpkin-${picture}` }],
    size: PUMPKIN_SIZE * (1 + 0.02 * swell),
    glow: { colour: CANDLE, size: 3, alpha: 0.28 + 0.04 * picture },
  }));
  pen.draw(texture, at);
}
