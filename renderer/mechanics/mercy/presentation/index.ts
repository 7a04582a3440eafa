import { TICKS_PER_SECOND } from '../../../rules/units';
import { ALARM } from '../../../view/effects';
import { defineShowing } from '../../presentation/showing';
import { isTimeSlow, MERCY } from '../mercy';

export const MERCY_SHOWING = defineShowing(MERCY, {
  answer(effects, { tuning }, { type }, at) {
    if (type !== 'time-slowed') return;
    effects.ring(at, ALARM, 4);
    effects.pushIn(at, 0.06, tuning.slowTicks / TICKS_PER_SECOND);
    effects.float(at, '!', ALARM, 1.5, 0.5);
  },
  sounds: { 'time-slowed': 'time-slows' },
  isMuffled: ({ world }) => isTimeSlow(world),
});
