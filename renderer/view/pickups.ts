import { middleOf, type Tile } from '../maze/maze';
import type { Bat } from '../rules/nights/bat';
import { seconds } from '../rules/units';
import { hasPumpkin } from '../rules/world';
import { ACTOR_SIZE, cycle, sway, type Frame } from './frame';
import type { Glide } from './glide';
import { forEachTile } from './paint/easel';

const PUMPKIN_SIZE = 1.5;
const CANDLE = '#ff9a2e';
/** A candle does not flicker in a regular loop. */
const FLICKER = [0, 1, 0, 2, 1, 1, 2, 0, 2, 1, 0];
const BAT_FRAMES = 4;
const BAT_FADE_TICKS = seconds(1);

export function drawPumpkins(frame: Frame): void {
  const { game, view } = frame;
  const area = {
    x: Math.floor(view.x) - 1,
    y: Math.floor(view.y) - 1,
    width: view.width + 3,
    height: view.height + 3,
  };
  forEachTile(
    game.board.maze,
    area,
    (_x, _y, tile) => hasPumpkin(game, tile) && drawPumpkin(frame, tile),
  );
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

export function drawBat(frame: Frame, bat: Bat, glide: Glide): void {
  const { game, pen, textures } = frame;
  const alpha = glide.visibility * Math.min(1, 0.3 + (bat.leavesAt - game.clock) / BAT_FADE_TICKS);
  const pose = { x: glide.x, y: glide.y + 0.14 * sway(frame, 2.5), alpha };
  pen.draw(textures.glow('#ffd84a', 2.6), { ...pose, alpha: 0.25 * alpha });
  pen.draw(
    textures.drawing({ art: `pickups/bat-${cycle(frame, BAT_FRAMES, 11)}` }, ACTOR_SIZE),
    pose,
  );
}
