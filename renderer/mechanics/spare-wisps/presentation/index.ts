import { WISP_COLOURS } from '../../../art/cast';
import { RESTING_FIGURES } from '../../../art/tiles';
import { TILE } from '../../../maze/maze';
import { defineShowing } from '../../presentation/showing';
import { SPARE_WISPS } from '../spare-wisps';

/** Several may come in a second, so they come quietly. */
export const SPARE_WISPS_SHOWING = defineShowing(SPARE_WISPS, {
  answer(effects, _, { type }, at) {
    if (type === 'spare-wisp-came') effects.ring(at, WISP_COLOURS.asleep, 2.5);
  },
  help: (t) => [{ art: RESTING_FIGURES[TILE.wisp]!, text: t('help.spareWisps') }],
});
