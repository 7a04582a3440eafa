/** A bite from afar, which is seen to come from somewhere. */
import type { Point } from '../../../maze/maze';
import { EMBER, WHITE, type Effects } from '../../../view/effects';
import { progress, type Frame } from '../../../view/frame';
import type { Texture } from '../../../view/textures';

const LIGHTNING = '#7cc4ff';
/** In tiles: how long each leg of it is, and how far to one side a kink may be. */
const [LEG, KINK] = [1.1, 0.55];

/** One that comes from where it strikes is a blast. */
export function strikeBolt(effects: Effects, from: Point, to: Point): void {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  if (length === 0) {
    effects.ring(to, EMBER, 7);
    return effects.burst(to, EMBER, 18, 3.4, 0, 1.1);
  }
  const legs = Math.ceil(length / LEG);
  const kinks = Array.from({ length: legs + 1 }, (_, nth) => {
    const aside =
      nth % legs === 0 ? 0 : ((-1) ** nth * KINK * (0.3 + 0.7 * effects.chance())) / length;
    return {
      x: from.x + (dx * nth) / legs - dy * aside,
      y: from.y + (dy * nth) / legs + dx * aside,
    };
  });
  effects.add(0.5, (frame, age) => {
    const alpha = (frame.comfort.reducedFlashing ? 0.55 : 1) * (1 - progress(age, 0.4, 1));
    kinks.slice(1).forEach((end, nth) => {
      const [x, y] = [end.x - kinks[nth]!.x, end.y - kinks[nth]!.y];
      const pose = {
        scaleX: Math.hypot(x, y) + 0.08,
        scaleY: 1,
        rotation: Math.atan2(y, x),
        alpha,
      };
      frame.pen.draw(legOf(frame), { x: end.x - x / 2, y: end.y - y / 2, ...pose });
    });
  });
}

function legOf({ textures }: Frame): Texture {
  return textures.painted('bolt', 1, 0.5, (brush) => {
    const { width, height } = brush.canvas;
    const across = brush.createLinearGradient(0, 0, 0, height);
    [`${LIGHTNING}00`, LIGHTNING, WHITE, WHITE, LIGHTNING, `${LIGHTNING}00`].forEach(
      (colour, nth) => across.addColorStop(nth / 5, colour),
    );
    Object.assign(brush, { fillStyle: across }).fillRect(0, 0, width, height);
  });
}
