import type { Bat } from '../../rules/nights/bat';
import { seconds } from '../../rules/units';
import { ACTOR_SIZE, cycle, sway, type Frame } from '../frame';
import type { Glide } from '../glide';

const BAT_FRAMES = 4;
const BAT_FADE_TICKS = seconds(1);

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
