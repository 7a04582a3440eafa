/** A keeper is far bigger than what hurts, so a ring of thorns shows where it stands, and only while it is deadly. */
import { progress, type Frame } from '../../../view/frame';
import { canvasOf, INK, type Texture } from '../../../view/textures';
import { WITCH_FIRE } from '../../../view/warning';
import { RISING_TICKS } from '../stances';
import type { Keeper } from '../state';
import { FEET, ticksInStance } from './bearing';
import type { Bearing } from './figure';

/** In tiles. */
const RING = { width: 2.7, height: 1.9, below: 0.2 };
const THORNS = 12;

function thornsOf({ textures }: Frame): Texture {
  return textures.painted('keeper thorns', RING.width, RING.height, (brush) => {
    const { width, height } = brush.canvas;
    brush.setTransform(width / 2, 0, 0, height / 2, width / 2, height / 2);
    for (let corner = 0; corner < 2 * THORNS; corner++) {
      const [turn, out] = [(Math.PI * corner) / THORNS, corner % 2 ? 0.72 : 0.94];
      brush.lineTo(out * Math.cos(turn), out * Math.sin(turn));
    }
    brush.closePath();
    brush.moveTo(0.6, 0);
    brush.arc(0, 0, 0.6, 0, 2 * Math.PI);
    Object.assign(brush, { strokeStyle: INK, lineWidth: 0.11, lineJoin: 'round' }).stroke();
    Object.assign(brush, { fillStyle: WITCH_FIRE }).fill('evenodd');
    Object.assign(brush, { strokeStyle: '#ffb3c9', lineWidth: 0.025 }).stroke();
  });
}

export function drawShadow({ pen, textures }: Frame, { at, alpha }: Bearing, scale = 1): void {
  pen.draw(textures.glow('#000000', 3), {
    x: at.x,
    y: at.y + FEET - 0.2,
    scaleX: scale,
    scaleY: 0.45 * scale,
    alpha,
    isSoft: true,
  });
}

/** It closes in while the keeper gets up. Its near side is drawn again, over the figure. */
export function drawThorns(
  frame: Frame,
  keeper: Keeper,
  { at, alpha }: Bearing,
  side: 'whole' | 'near',
): void {
  if (keeper.state.stance !== 'hunting') return;
  const risen = progress(ticksInStance(frame, keeper), 0, RISING_TICKS);
  const thorns = thornsOf(frame);
  const { width, height } = canvasOf(thorns);
  const half = Math.floor(height / 2);
  const pose = {
    x: at.x,
    y: at.y + RING.below,
    scaleX: frame.comfort.reducedMotion ? 1 : 1 + 0.8 * (1 - risen),
    alpha: alpha * (risen < 1 ? 0.2 + 0.5 * risen : 1),
  };
  if (side === 'near') return frame.pen.draw(thorns, pose, { x: 0, y: half, width, height: half });
  frame.pen.draw(frame.textures.glow(WITCH_FIRE, 4.4), { ...at, alpha: 0.5 * risen * alpha });
  frame.pen.draw(thorns, pose);
}
