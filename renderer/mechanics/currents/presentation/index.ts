import { DX, DY } from '../../../maze/direction';
import { kindAt, middleOf } from '../../../maze/maze';
import { forEachTileInView } from '../../../view/tiles-in-view';
import { placeLesson } from '../../presentation/lessons';
import { defineShowing } from '../../presentation/showing';
import { CURRENTS } from '../currents';

const FOAM = '#8fd0ff';

export const CURRENTS_SHOWING = defineShowing(CURRENTS, {
  ...placeLesson('currents', { art: 'places/currents' }, CURRENTS.tiles),
  drawOnGround(frame, { world }) {
    const { pen, textures, comfort } = frame;
    const { maze } = world.board;
    if (comfort.reducedMotion) return;
    forEachTileInView(frame, (tile) => {
      const { stream } = kindAt(maze, tile);
      if (stream === undefined) return;
      const { x, y } = middleOf(maze, tile);
      const drift = (frame.motionTime * 2.2 + (tile % 3) / 3) % 1;
      const [along, aside] = [drift - 0.5, ((tile * 7) % 5) * 0.22 - 0.44];
      const at = {
        x: x + DX[stream] * along + DY[stream] * aside,
        y: y + DY[stream] * along + DX[stream] * aside,
      };
      const streak = { scaleX: DX[stream] ? 2.6 : 0.5, scaleY: DY[stream] ? 2.6 : 0.5 };
      pen.draw(textures.glow(FOAM, 0.4), { ...at, ...streak, alpha: Math.sin(Math.PI * drift) });
    });
  },
  answer(effects, _, { type }, at) {
    if (type === 'hero-waded') effects.burst(at, FOAM, 8, 1.4);
  },
  sounds: { 'hero-waded': 'splash' },
});
