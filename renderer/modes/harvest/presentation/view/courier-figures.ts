import { wispTexture } from '../../../../mechanics/wisps/presentation/figures';
import { cycle, inTiles, isInView, sway, type Frame } from '../../../../view/frame';
import { placeOfCourier } from '../../rules/couriers';
import { SEAM_PARTS } from '../../rules/kinds';
import type { Harvest } from '../../rules/state';
import { drawingOfGood } from '../countryside';

/** In tiles: they fly this high, and this far apart where they share a place. */
const HEIGHT = 0.9;
const SPREAD = 0.6;

export function drawCouriers(frame: Frame, game: Harvest): void {
  const clock = game.clock + (game.phase === 'playing' ? frame.blend : 0);
  game.couriers.forEach((courier, i) => {
    const { thief, load } = courier;
    const under =
      thief === null
        ? inTiles(placeOfCourier(game, courier, clock))
        : frame.glideOf(game.ghosts[thief]!);
    if (!isInView(frame, under, 3)) return;
    const x = under.x + SPREAD * (thief === null ? (i % 3) - 1 : 1.5);
    const y = under.y - HEIGHT + 0.1 * sway(frame, 1, i / 3);
    if (load) {
      const cargo = drawingOfGood(SEAM_PARTS[load.seam].resource);
      frame.pen.draw(frame.textures.drawing(cargo, 0.65), { x, y: y + 0.62 });
    }
    frame.pen.draw(wispTexture(frame, thief === null ? 'happy' : 'glum', cycle(frame, 3, 6, i)), {
      x,
      y,
    });
  });
}
