import { DX } from '../maze/direction';
import { STRIDE } from '../rules/units';
import type { Actor } from '../rules/world';
import { sway, type Frame } from './frame';
import type { Pose } from './pen';

/** At the top of a leap: in tiles, and as a share of the figure's size. */
const RISE = 1;
const GROWTH = 0.28;
/** Radians. */
const LEAN = 0.35;

/** Puts a leaping actor in the air, over its shadow, and has a climbing one scramble. */
export function liftFromGround(frame: Frame, actor: Actor, pose: Required<Pose>): void {
  if (actor.effort > 1) {
    pose.rotation += 0.2 * sway(frame, 4);
    pose.y -= 0.08 * Math.abs(sway(frame, 4));
    pose.scaleY *= 1.06;
  }
  if (actor.leapSteps === 0) return;
  const flown = (actor.stepsLeapt + Math.min(1, actor.stride / STRIDE)) / actor.leapSteps;
  lift(frame, pose, flown, RISE);
  // It leans back as it rises, and forwards as it falls.
  if (!frame.comfort.reducedMotion)
    pose.rotation -= DX[actor.dir] * LEAN * Math.sin(2 * Math.PI * flown);
}

/** Raises a pose on an arc, and leaves its shadow on the ground. `flown` is from 0 to 1. */
export function lift(
  { pen, textures }: Frame,
  pose: Required<Pose>,
  flown: number,
  rise: number,
): void {
  const height = Math.sin(Math.PI * flown);
  pen.draw(textures.dot('#000000', 1.5), {
    x: pose.x,
    y: pose.y + 0.35,
    scaleX: 1 - 0.25 * height,
    scaleY: 0.45,
    alpha: 0.65 * Math.min(1, 3 * height) * pose.alpha,
  });
  pose.y -= rise * height;
  pose.scaleX *= 1 + GROWTH * height;
  pose.scaleY *= 1 + GROWTH * height;
}
