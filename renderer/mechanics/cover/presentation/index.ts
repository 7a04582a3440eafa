import { WHITE } from '../../../view/effects';
import { inTiles } from '../../../view/frame';
import { defineShowing } from '../../presentation/showing';
import { baffledIn, questionMark } from '../../prowl/presentation';
import { COVER, isHidden } from '../cover';

/** Where the ghosts are making for, when they have lost a hero. */
export const COVER_SHOWING = defineShowing(COVER, {
  drawOverVeil(frame, self) {
    const { pen, textures } = frame;
    const { world, state } = self;
    if (baffledIn(world).length === 0) return;
    for (const { seat } of world.heroes) {
      if (!isHidden(self, seat)) continue;
      const at = inTiles(state.sightings[seat]!);
      pen.draw(textures.ring(WHITE, 1.2), { ...at, alpha: 0.45 });
      pen.draw(questionMark(frame), { ...at, scaleX: 0.7, alpha: 0.55 });
    }
  },
});
