import { isDangerous } from '../../../rules/collisions';
import { USUAL_GHOSTS } from '../../../rules/tuning';
import type { Ghost, World } from '../../../rules/world';
import { WHITE } from '../../../view/effects';
import { sway, type Frame } from '../../../view/frame';
import type { Texture } from '../../../view/textures';
import { defineShowing } from '../../presentation/showing';
import { isProwling, PROWL } from '../prowl';

/** Those that are making for a place, and not for a hero. The other kinds have business of their own there. */
export function baffledIn(world: World): Ghost[] {
  if (world.phase !== 'playing') return [];
  return world.ghosts.filter(
    (it) =>
      it.orders &&
      isDangerous(it) &&
      (USUAL_GHOSTS.some((kind) => kind === it.kind) || isProwling(world)),
  );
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
