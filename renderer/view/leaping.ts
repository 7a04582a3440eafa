import { STRIDE } from '../rules/units';
import type { Actor } from '../rules/world';
import { sway, type Frame } from './frame';
import type { Pose } from './pen';

/** At the top of a leap: in tiles, and as a share of the figure's size. */
const RISE = 0.75;
const GROWTH = 0.28;

/** Puts a leaping actor in the air, over its shadow, and has a climbing one scramble. */
export function liftFromGround(frame: Frame, actor: Actor, pose: Required<Pose>): void {
  if (actor.effort > 1) {
    pose.rotation += 0.2 * sway(frame, 4);
    pose.y -= 0.08 * Math.abs(sway(frame, 4));
    pose.scaleY *= 1.06;
  }
  if (actor.leapSteps === 0) return;
  const height = Math.sin(
    (Math.PI * (actor.stepsLeapt + Math.min(1, actor.stride / STRIDE))) / actor.leapSteps,
  );
  const shadow = {
    x: pose.x,
    y: pose.y + 0.45,
    scaleX: 1,
    scaleY: 0.5,
    alpha: height * pose.alpha,
  };
  frame.pen.draw(frame.textures.glow('#000000', 2.2), shadow);
  pose.y -= RISE * height;
  pose.scaleX *= 1 + GROWTH * height;
  pose.scaleY *= 1 + GROWTH * height;
}
