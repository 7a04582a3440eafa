import { defineShowing } from '../../presentation/showing';
import { LATENESS } from '../lateness';

export const LATENESS_SHOWING = defineShowing(LATENESS, {
  sounds: { 'night-grew-late': 'night-grows-late' },
  captioned: ['night-grew-late'],
});
