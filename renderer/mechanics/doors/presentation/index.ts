import { middleOf } from '../../../maze/maze';
import { TICKS_PER_SECOND } from '../../../rules/units';
import { GOLD, WHITE } from '../../../view/effects';
import { easeOut, progress, sway } from '../../../view/frame';
import { placeLesson } from '../../presentation/lessons';
import { defineShowing } from '../../presentation/showing';
import { DOORS } from '../doors';

const SWING_SECONDS = 0.25;
/** A door's warning that it is about to turn by itself. */
const RATTLE_SECONDS = 0.7;

export const DOORS_SHOWING = defineShowing(DOORS, {
  ...placeLesson('doors', { art: 'places/revolving-door' }, DOORS.tiles),
  drawOnGround(frame, { world, tuning, state }) {
    const { pen, textures, comfort } = frame;
    const { maze } = world.board;
    for (const { tile, turns, turnedAt } of state.doors) {
      const at = middleOf(maze, tile);
      const since = (world.clock - turnedAt + frame.blend) / TICKS_PER_SECOND;
      const swung =
        turns === 0 || comfort.reducedMotion ? 1 : easeOut(progress(since, 0, SWING_SECONDS));
      const isRestless = since > tuning.idleTicks / TICKS_PER_SECOND - RATTLE_SECONDS;
      pen.draw(textures.ring(isRestless ? WHITE : '#8a6a30', 1.8), at);
      pen.draw(textures.drawing({ art: 'places/revolving-door' }, 1.9), {
        ...at,
        rotation: ((turns - 1 + swung) * Math.PI) / 2 + (isRestless ? 0.12 * sway(frame, 8) : 0),
      });
    }
  },
  answer(effects, _, { type }, at) {
    if (type === 'door-pushed') effects.burst(at, GOLD, 5, 1.2);
  },
  sounds: { 'door-pushed': 'door-swings' },
});
