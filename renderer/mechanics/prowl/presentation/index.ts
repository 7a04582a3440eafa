import { isDangerous } from '../../../rules/collisions';
import type { Ghost, World } from '../../../rules/world';
import { WHITE } from '../../../view/effects';
import { sway, type Frame } from '../../../view/frame';
import type { Texture } from '../../../view/textures';
import { defineShowing } from '../../presentation/showing';
import { PROWL } from '../prowl';

/** Those that are making for a place, and not for a hero. */
export function baffledIn({ ghosts, phase }: World): Ghost[] {
  return phase === 'playing' ? ghosts.filter((ghost) => ghost.orders && isDangerous(ghost)) : [];
}

export const questionMark = ({ textures }: Frame): Texture => textures.label('?', WHITE, 0.95);

export const PROWL_SHOWING = defineShowing(PROWL, {
  drawOverVeil(frame, { world }) {
    for (const ghost of baffledIn(world)) {
      const { x, y, visibility: alpha } = frame.glideOf(ghost);
      const rotation = 0.25 * sway(frame, 1.5, ghost.index / 4);
      frame.pen.draw(questionMark(frame), { x: x + 0.8, y: y - 1.25, rotation, alpha });
    }
  },
});
