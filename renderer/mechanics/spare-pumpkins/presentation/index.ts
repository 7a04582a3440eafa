import { EMBER } from '../../../view/effects';
import { defineShowing } from '../../presentation/showing';
import { SPARE_PUMPKINS } from '../spare-pumpkins';

export const SPARE_PUMPKINS_SHOWING = defineShowing(SPARE_PUMPKINS, {
  answer(effects, _, event, at) {
    if (event.type !== 'spare-pumpkin-grew') return;
    effects.flash(at, EMBER, 8);
    effects.ring(at, EMBER, 7);
  },
  sounds: { 'spare-pumpkin-grew': 'pumpkin-sprouts' },
  captioned: ['spare-pumpkin-grew'],
});
