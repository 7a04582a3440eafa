/** What a keeper has left: a part for each phase, and a notch for each wound that it will take. */
import type { Size } from '../../../maze/maze';
import type { Frame } from '../../../view/frame';
import type { Texture } from '../../../view/textures';
import { WITCH_FIRE } from '../../../view/warning';

export type Notch = 'lost' | 'left';

const COLOURS: Record<Notch, string> = { lost: '#3a2850', left: WITCH_FIRE };

interface Wounded {
  tuning: { phases: readonly unknown[] };
  state: { phase: number; wounds: number };
}

/** From left to right. It empties from the right. */
export function notchesOf<Self extends Wounded>(
  self: Self,
  woundsNeeded: (self: Self, phase: number) => number,
): Notch[][] {
  const { phase, wounds } = self.state;
  const parts = self.tuning.phases.map((_, part) =>
    Array.from({ length: woundsNeeded(self, part) }, (__, wound): Notch => {
      if (part === phase) return wound < wounds ? 'lost' : 'left';
      return part < phase ? 'lost' : 'left';
    }).reverse(),
  );
  return parts.reverse();
}

export function strengthBar({ textures }: Frame, parts: Notch[][], size: Size): Texture {
  return textures.painted(`strength ${parts.join(' ')}`, size.width, size.height, (brush) => {
    const { width, height } = brush.canvas;
    const gap = 0.4 * height;
    const notch = (width - gap * (parts.length + 1)) / parts.flat().length;
    const slit = Math.min(0.25 * notch, 0.2 * height);
    brush.fillStyle = '#12061c';
    brush.roundRect(0, 0, width, height, height / 3);
    brush.fill();
    let left = 0;
    for (const part of parts) {
      left += gap;
      for (const state of part) {
        brush.fillStyle = COLOURS[state];
        brush.fillRect(left + slit / 2, 0.2 * height, notch - slit, 0.6 * height);
        left += notch;
      }
    }
  });
}
