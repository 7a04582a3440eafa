import { DX } from '../../maze/direction';
import type { Hunter } from '../../rules/nights/hunter';
import { HUNTER } from '../../rules/nights/tuning';
import { cycle, sway, type Frame } from '../frame';
import { presence } from '../ghost-figure';
import type { Glide } from '../glide';
import { liftFromGround } from '../leaping';

const SIZE = 2.1;
const MOONLIGHT = '#cfe0ff';
const PICTURES = ['howl', 'run-0', 'run-1', 'run-2', 'run-3', 'flee-0', 'flee-1'];

export function drawHunter(frame: Frame, hunter: Hunter, glide: Glide): void {
  const { game, pen, textures } = frame;
  // Asking for them all has them decoded during the howl.
  const pictures = PICTURES.map((name) => textures.drawing({ art: `hunter/${name}` }, SIZE));
  const ticksLeft = hunter.until - game.clock;
  const fade = hunter.state === 'fleeing' ? Math.min(1, (2 * ticksLeft) / HUNTER.flightTicks) : 1;
  const alpha = glide.visibility * presence(frame) * fade;
  const pose = { x: glide.x, y: glide.y, scaleX: 1, scaleY: 1, rotation: 0, alpha };
  pen.draw(textures.glow(MOONLIGHT, 3), { ...pose, alpha: 0.25 * alpha });

  if (hunter.state === 'howling') {
    const spread = frame.comfort.reducedMotion
      ? 0.6
      : 1 - (((2 * ticksLeft) / HUNTER.howlTicks) % 1);
    pen.draw(textures.ring(MOONLIGHT, 7), {
      ...pose,
      scaleX: spread,
      scaleY: spread,
      alpha: 1 - spread,
    });
    pen.draw(pictures[0]!, { ...pose, scaleY: 1 + 0.05 * sway(frame, 1) });
    return;
  }
  liftFromGround(frame, hunter, pose);
  // Going up or down the screen, it looks towards the middle.
  if (DX[hunter.dir] < 0 || (DX[hunter.dir] === 0 && 2 * glide.x > game.board.maze.width))
    pose.scaleX *= -1;
  pen.draw(
    pictures[hunter.state === 'fleeing' ? 5 + cycle(frame, 2, 12) : 1 + cycle(frame, 4, 10)]!,
    pose,
  );
}
